// A page that closes takes its unfinished IndexedDB work along, but localStorage is written at once.
// So a game that has just ended waits here until it is in the history.
import * as v from 'valibot';
import type { Game } from '../model/game.ts';
import { gameOf, recordOf } from './journal.ts';

const PREFIX = 'minesweeper.ended.';

const schema = v.pipe(v.string(), v.parseJson(), v.looseObject({ endedAt: v.number() }));

export interface Ending {
  game: Game;
  endedAt: number;
}

export function noteEnding({ game, endedAt }: Ending): void {
  localStorage.setItem(PREFIX + game.id, JSON.stringify({ ...recordOf(game), endedAt }));
}

export function forgetEnding(id: string): void {
  localStorage.removeItem(PREFIX + id);
}

/** The ids of the games that wait. */
export function endedGameIds(): string[] {
  return Object.keys(localStorage).flatMap((key) =>
    key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : [],
  );
}

/** Nothing if the game does not wait, or if this release cannot read it. */
export function readEnding(id: string): Ending | undefined {
  try {
    const record = v.parse(schema, localStorage.getItem(PREFIX + id));
    return { game: gameOf(id, record), endedAt: record.endedAt };
  } catch {
    return undefined;
  }
}
