// What `storageKey` holds: JSON of the version, the options that were given, and a save. Later releases must read it.
import {
  createGame,
  gameOptions,
  loadGame,
  MinesweeperError,
  saveGame,
  type GameOptions,
  type GameState,
} from 'minesweeper-core';
import { isSame } from '../react/same.ts';

const VERSION = 1;

/** Stores a game, with its clock read now. */
export function writeStoredGame(key: string, options: GameOptions, state: GameState): void {
  const save = saveGame(state, Date.now());
  localStorage.setItem(key, JSON.stringify({ version: VERSION, options, save }));
}

/** The stored game, if there is one and it was made with these options. Throws if it cannot be read. */
export function readStoredGame(key: string, options: GameOptions): GameState | undefined {
  const text = localStorage.getItem(key);
  if (text === null) return undefined;
  const stored = parse(key, text);
  const state = loadGame(stored.save);
  return isSame(withDefaults(stored.options), withDefaults(options), 2) ? state : undefined;
}

function parse(key: string, text: string): { options: GameOptions; save: string } {
  const name = `The game stored as ${JSON.stringify(key)}`;
  let stored;
  try {
    stored = JSON.parse(text);
  } catch {
    throw new MinesweeperError('damaged-save', `${name} is not JSON.`);
  }
  if (stored?.version > VERSION)
    throw new MinesweeperError('newer-version', `${name} is from a newer release.`);
  if (stored?.version === VERSION && stored.options && stored.save) return stored;
  throw new MinesweeperError('damaged-save', `${name} must have a version, options and a save.`);
}

/** So that an option which is left out equals its default. A seed that is left out has none. */
function withDefaults(options: GameOptions): GameOptions {
  return { ...gameOptions(createGame(options)), seed: options.seed };
}
