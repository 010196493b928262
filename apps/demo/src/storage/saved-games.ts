// A game in play is stored as one save and the actions since. So a move writes a few bytes, on a board of any size.
import { gameReducer, layoutRequest, loadGame, saveGame, type GameAction } from 'minesweeper-core';
import * as v from 'valibot';
import { trySaving } from '../state/notices.ts';
import { VERSION } from '../model/version.ts';
import { actionsOf, database, writeAll, type Writing } from './database.ts';
import { originSchema, type Session } from '../model/game.ts';

const gameSchema = v.object({ version: v.literal(VERSION), origin: originSchema, save: v.string() });

const at = v.pipe(v.number(), v.finite());
const place = { x: v.number(), y: v.number(), at };
const actionSchema = v.variant('type', [
  v.object({ type: v.picklist(['reveal', 'chord']), ...place }),
  v.object({
    type: v.literal('mark'),
    ...place,
    to: v.optional(v.picklist(['flag', 'question', 'covered'])),
  }),
  v.object({ type: v.picklist(['undo', 'pause', 'resume', 'assist']), at }),
  v.object({ type: v.literal('deal'), key: v.string(), layout: v.array(v.string()), at }),
  v.object({ type: v.literal('dealFailed'), key: v.string(), at }),
]);

/** Keeps one game stored. */
export interface Journal {
  add: (action: GameAction) => void;
  /** Notes that the game is still open, so that after a crash its clock stops here. */
  beat: () => void;
}

/** Stores a game whose clock stands, in place of all that was stored for it. */
export function startJournal({ id, origin, state }: Session): Journal {
  let length = 0;
  // After a write that failed, later ones would describe another game.
  let isBroken = false;

  function write(change: (transaction: Writing) => Promise<unknown>[]): void {
    if (isBroken) return;
    const withBeat = (transaction: Writing): Promise<unknown>[] => [
      ...change(transaction),
      transaction.objectStore('heartbeats').put(Date.now(), id),
    ];
    void trySaving(() => writeAll(withBeat)).then((isSaved) => (isBroken ||= !isSaved));
  }

  const game = { version: VERSION, origin, save: saveGame(state) };
  write((transaction) => [
    transaction.objectStore('games').put(game, id),
    transaction.objectStore('actions').delete(actionsOf(id)),
  ]);

  return {
    add(action) {
      const key: [string, number] = [id, length++];
      write((transaction) => [transaction.objectStore('actions').put(action, key)]);
    },
    beat: () => write(() => []),
  };
}

/** A stored game, paused where it was last seen. Throws if it is damaged or from a newer version. */
export function restore(id: string, { game, actions, numbers, heartbeat }: StoredGame): Session {
  const { origin, save } = v.parse(gameSchema, game);
  let state = loadGame(save);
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
  return {
    id,
    origin,
    state: gameReducer(state, { type: 'pause', at: v.is(at, heartbeat) ? heartbeat : undefined }),
  };
}

/** All that is stored of one game, unchecked. */
export interface StoredGame {
  game: unknown;
  actions: unknown[];
  numbers: number[];
  heartbeat: unknown;
}

export async function readGame(id: string): Promise<StoredGame> {
  const transaction = (await database()).transaction(['games', 'actions', 'heartbeats']);
  const [game, actions, keys, heartbeat] = await Promise.all([
    transaction.objectStore('games').get(id),
    transaction.objectStore('actions').getAll(actionsOf(id)),
    transaction.objectStore('actions').getAllKeys(actionsOf(id)),
    transaction.objectStore('heartbeats').get(id),
  ]);
  return { game, actions, numbers: keys.map(([, number]) => number), heartbeat };
}

export function deleteGame(id: string): Promise<void> {
  return writeAll((transaction) => [
    transaction.objectStore('games').delete(id),
    transaction.objectStore('actions').delete(actionsOf(id)),
    transaction.objectStore('heartbeats').delete(id),
  ]);
}
