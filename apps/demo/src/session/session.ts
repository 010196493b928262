// The game on the table: every action on it passes through here, and is stored.
import {
  createGame,
  gameMoves,
  gameOptions,
  gameReducer,
  type GameAction,
  type GameState,
  type Point,
} from 'minesweeper-core';
import { today } from '../model/daily.ts';
import { optionsOf, settings } from '../storage/settings.ts';
import { isNotSaving, trySaving } from '../state/notices.ts';
import { createStore } from '../state/store.ts';
import { newId } from '../model/version.ts';
import { deleteGame, startJournal, type Journal } from '../storage/saved-games.ts';
import { isUnderWay, type Origin, type Session } from '../model/game.ts';
import { hasParkedGame, lock, takeGame, type Release } from './unfinished-games.ts';
import { markTried, wasTried } from '../storage/board-marks.ts';

const HEARTBEAT_MS = 500;

export const table = createStore<Session>(dealt());
/** Whether another unfinished game is stored. */
export const hasParked = createStore(false);

/** The stored side of the game on the table. A dealt game has none before its first move. */
let stored: { journal: Journal; release: Promise<Release | undefined> } | undefined;

function dealt(): Session {
  return { id: newId(), origin: { kind: 'dealt' }, state: createGame(optionsOf(settings.get())) };
}

function store(session: Session, release = lock(session.id)): Journal {
  isNotSaving.set(false);
  stored = { journal: startJournal(session), release };
  return stored.journal;
}

/** Puts another game on the table. The last one is deleted, or else parked with its clock stopped. */
function replace(session: Session, last: 'delete' | 'park', release?: Release): void {
  const { id, state } = table.get();
  const isKept = last === 'park' && isUnderWay(state);
  if (isKept) dispatch({ type: 'pause' });
  const leaving = stored;
  stored = undefined;
  table.set(session);
  if (release || session.origin.kind !== 'dealt' || session.origin.start)
    store(session, release && Promise.resolve(release));

  void trySaving(async () => {
    if (leaving && !isKept) await deleteGame(id);
    (await leaving?.release)?.();
    hasParked.set(isKept || (await hasParkedGame(session.id)));
  });
}

/** The cell at which a board was begun. */
export function startOf({ origin, state }: Session): Point | undefined {
  const first = origin.start ?? gameMoves(state).find(({ type }) => type === 'reveal');
  return first && { x: first.x, y: first.y };
}

export function dispatch(given: GameAction): void {
  const session = table.get();
  const { origin, state: before } = session;
  // Today's board has one unassisted try, so leaving it does not throw that away.
  if (given.type === 'newGame')
    return replace(dealt(), origin.date === today() && !before.view.assisted ? 'park' : 'delete');

  // A fixed board has no safe first click but its start cell.
  const start = given.type === 'reveal' && before.view.status === 'ready' ? origin.start : undefined;
  if (given.type === 'mark' && isStartCell(session, given)) return;
  const action = { at: Date.now(), ...given, ...start };
  const state = gameReducer(before, action);
  if (state === before) return;
  if (action.type === 'retry')
    return replace({ id: newId(), origin: { ...origin, start: safeStart(session) }, state }, 'delete');

  (stored?.journal ?? store(session)).add(action);
  table.set({ ...session, state });
  if (origin.kind !== 'dealt' && before.view.status === 'ready' && action.type === 'reveal')
    void noteTry(table.get());
}

function isStartCell({ origin: { start }, state }: Session, { x, y }: Point): boolean {
  return state.view.status === 'ready' && start?.x === x && start.y === y;
}

/** Another tab may have tried the board since it was put on this table. */
async function noteTry({ id, state }: Session): Promise<void> {
  if ((await wasTried(state)) && table.get().id === id) dispatch({ type: 'assist' });
  markTried(state);
}

/** The start cell, unless the game was lost on it. */
export function safeStart(session: Session): Point | undefined {
  const start = startOf(session);
  return start && session.state.view.rows[start.y][start.x] !== 'X' ? start : undefined;
}

/** Plays a game from outside. One that is under way is parked, so nothing is lost. */
export async function play(state: GameState, origin: Origin): Promise<void> {
  replace(
    { id: newId(), origin, state: (await wasTried(state)) ? gameReducer(state, { type: 'assist' }) : state },
    'park',
  );
  if (isUnderWay(state)) markTried(state);
}

/** Plays a fixed board under the player's own rules. */
export function playLayout(layout: string[], origin: Origin): Promise<void> {
  return play(createGame({ ...optionsOf(settings.get()), layout }), origin);
}

/** Goes back to the latest stored game that is wanted, and tells whether there was one. */
export async function takeUpStored(isWanted: (session: Session) => boolean = () => true): Promise<boolean> {
  const { id } = table.get();
  await trySaving(async () => {
    const taken = await takeGame(id, isWanted);
    if (taken) replace(taken.session, 'park', taken.release);
    else hasParked.set(await hasParkedGame(id));
  });
  return table.get().id !== id;
}

/** Keeps the stored clock current, and a game that has not begun in step with the settings. */
export function watchTable(): void {
  const beat = (): void => {
    if (table.get().state.view.status === 'playing') stored?.journal.beat();
  };
  setInterval(beat, HEARTBEAT_MS);
  addEventListener('pagehide', beat);

  const follow = (): void => {
    const { origin, state } = table.get();
    if (origin.kind !== 'dealt' || origin.start || state.view.status !== 'ready') return;
    const [has, wants] = [state, dealt().state].map((game) =>
      JSON.stringify({ ...gameOptions(game), seed: '' }),
    );
    if (has !== wants) replace(dealt(), 'delete');
  };
  follow();
  settings.subscribe(follow);
}
