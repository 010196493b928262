import type { CellState } from '../locales/game.ts';

const STATES: Record<string, CellState | undefined> = {
  F: 'flag',
  '?': 'question',
  '*': 'mine',
  X: 'exploded',
  '!': 'wrong-flag',
};

/** The state that a character of a view stands for. */
export function stateOf(cell: string): CellState {
  return cell >= '0' && cell <= '8' ? 'open' : (STATES[cell] ?? 'covered');
}
