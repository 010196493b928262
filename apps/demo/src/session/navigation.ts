import type { Replay } from 'minesweeper-core/replay';
import type { Position } from 'minesweeper-core/solver';
import { createStore } from '../state/store.ts';

/** What can open over the game. */
export type Screen =
  | { name: 'settings' | 'history' | 'howToPlay' | 'embed' | 'custom' }
  | { name: 'share'; replay: () => Replay }
  | { name: 'review' | 'replay'; replay: Replay }
  | { name: 'position'; position: Position };

/** The open screens, the topmost last. */
export const screens = createStore<readonly Screen[]>([]);

export function openScreen(screen: Screen): void {
  screens.set([...screens.get(), screen]);
}

export function closeScreen(screen: Screen): void {
  screens.set(screens.get().filter((other) => other !== screen));
}
