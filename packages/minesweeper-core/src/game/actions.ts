import type { GameOptions } from './options.ts';

/** What a covered cell can carry. */
export type Mark = 'flag' | 'question' | 'covered';

/** One of the three moves. A mark without `to` cycles. */
export type Move =
  { type: 'reveal' | 'chord'; x: number; y: number } | { type: 'mark'; x: number; y: number; to?: Mark };

/** Whatever changes a game. `at` is the time in milliseconds; left out, it is that of the last action. */
export type GameAction = (Move | { type: 'newGame'; options?: GameOptions }) & { at?: number };
