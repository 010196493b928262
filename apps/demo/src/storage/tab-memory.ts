import { isSize } from '../model/levels.ts';
import type { TabMemory } from '../model/session.ts';

const KEY = 'minesweeper.tab';

export function rememberInTab(memory: TabMemory): void {
  sessionStorage.setItem(KEY, JSON.stringify(memory));
}

/** Nothing in a new tab, or if storage is blocked. */
export function recallFromTab(): TabMemory | undefined {
  try {
    const { gameId, level } = JSON.parse(sessionStorage.getItem(KEY) ?? '');
    return typeof gameId === 'string' && isSize(level) ? { gameId, level } : undefined;
  } catch {
    return undefined;
  }
}
