// A game in play is stored as one save and the actions since. So a move writes a few bytes, on a board of any size.
import { gameReducer, layoutRequest, loadGame, saveGame } from 'minesweeper-core';
import * as v from 'valibot';
import { originSchema, withStart, type Game } from '../model/game.ts';
import { VERSION } from '../model/version.ts';

const point = { x: v.number(), y: v.number() };
const time = v.pipe(v.number(), v.finite());

/** The first release kept a board's start cell in `origin`, and not in the save. */
const gameSchema = v.object({
  version: v.literal(VERSION),
  origin: v.object({ ...originSchema.entries, start: v.optional(v.object(point)) }),
  save: v.string(),
});

const actionSchema = v.variant('type', [
  v.object({ type: v.picklist(['reveal', 'chord']), ...point, at: time }),
  v.object({
    type: v.literal('mark'),
    ...point,
    to: v.optional(v.picklist(['flag', 'question', 'covered'])),
    at: time,
  }),
  v.object({ type: v.picklist(['undo', 'pause', 'resume', 'assist']), at: v.optional(time) }),
  v.object({ type: v.literal('deal'), key: v.string(), layout: v.array(v.string()), at: time }),
  v.object({ type: v.literal('dealFailed'), key: v.string(), at: time }),
]);

/** All that is stored of one game, unchecked. */
export interface Journal {
  game: unknown;
  actions: unknown[];
  /** The number that each action is stored under. */
  numbers: number[];
  /** When the game was last seen open. */
  heartbeat: unknown;
}

/** The record that a journal begins with. */
export function recordOf({ origin, state }: Game): v.InferOutput<typeof gameSchema> {
  return { version: VERSION, origin, save: saveGame(state) };
}

/** The game of a record. Throws if it is damaged or from a newer version. */
export function gameOf(id: string, record: unknown): Game {
  const { origin, save } = v.parse(gameSchema, record);
  const { start, ...rest } = origin;
  return { id, origin: rest, state: withStart(loadGame(save), start) };
}

/** The game of a journal, paused where it was last seen. Throws as `gameOf` does. */
export function restore(id: string, { game, actions, numbers, heartbeat }: Journal): Game {
  const first = gameOf(id, game);
  let { state } = first;
  for (const [i, stored] of actions.entries()) {
    // What follows a write that failed cannot be played.
    if (numbers[i] !== i) break;
    const action = v.parse(actionSchema, stored);
    // A request's key may be spelled differently by the next release.
    state = gameReducer(
      state,
      'key' in action ? { ...action, key: layoutRequest(state)?.key ?? '' } : action,
    );
  }
  const at = v.is(time, heartbeat) ? heartbeat : undefined;
  return { ...first, state: gameReducer(state, { type: 'pause', at }) };
}
