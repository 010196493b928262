import * as v from 'valibot';
import { sizeSchema } from '../model/levels.ts';
import type { TabMemory } from '../model/session.ts';

const KEY = 'minesweeper.tab';

const schema = v.pipe(v.string(), v.parseJson(), v.object({ gameId: v.string(), level: sizeSchema }));

export function rememberInTab(memory: TabMemory): void {
  sessionStorage.setItem(KEY, JSON.stringify(memory));
}

/** Nothing in a new tab, or if storage is blocked. */
export function recallFromTab(): TabMemory | undefined {
  try {
    return v.parse(schema, sessionStorage.getItem(KEY));
  } catch {
    return undefined;
  }
}
