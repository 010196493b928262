import type { Point } from '../board/cells.ts';
import { layoutOf, uncoverLayout } from '../board/layout.ts';
import { drawSeed } from '../board/random.ts';
import type { Rows } from '../board/rows.ts';
import { emptyLog, readLog, type Log, type LoggedMove } from './log.ts';
import { resolveOptions, type GameOptions, type ResolvedOptions } from './options.ts';

/** Where a game stands. */
export type GameStatus = 'ready' | 'generating' | 'playing' | 'paused' | 'won' | 'lost';

/** What the player sees. */
export interface GameView {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  /** Mines minus flags. It goes below zero. */
  readonly minesLeft: number;
  /** A hint or an undo was used, or this board was tried before. */
  readonly assisted: boolean;
  readonly status: GameStatus;
  /**
   * `.` covered, `F` flag, `?` question mark, `0` to `8` open.
   * After a loss also `*` mine, `X` exploded mine and `!` wrong flag.
   */
  readonly rows: readonly string[];
}

/** A game, as plain JSON. Only `view` is public: the rest may change in any release. */
export interface GameState {
  readonly view: GameView;
  readonly options: ResolvedOptions;
  /** How many games came before this one, which tells two tries of one board apart. */
  readonly round: number;
  /** The board with every cell shown. Empty until the mines are dealt. */
  readonly uncovered: Rows;
  /** The first reveal, while a no-guess board is being made for it. */
  readonly start: Point | null;
  /** The mines are those of an earlier game, so they stay when the first reveal is taken back. */
  readonly retried: boolean;
  /** A move was taken back, so the log is not all that was played. */
  readonly undone: boolean;
  /** Safe cells that are still covered. */
  readonly safeLeft: number;
  /** Flags on safe cells. */
  readonly wrongFlags: number;
  /** The host's time at the last action. */
  readonly at: number;
  /** The clock's reading at the last action. */
  readonly timeMs: number;
  readonly log: Log;
}

/** A copy of a state that one action may still write to. Its rows and its log are shared, and only replaced. */
export type Draft = Writable<GameState> & { view: Writable<GameView> };

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** A game that is ready for its first move. Draws a seed when given none; throws on bad options. */
export function createGame(options: GameOptions = {}): GameState {
  return readyGame(resolveOptions(options, drawSeed), 0, 0);
}

/** A game before its first move. */
export function readyGame(options: ResolvedOptions, round: number, at: number): Draft {
  const { width, height, mines } = options.difficulty;
  const rows = Array<string>(height).fill('.'.repeat(width));
  return {
    view: { width, height, mines, minesLeft: mines, assisted: false, status: 'ready', rows },
    options,
    round,
    uncovered: options.layout ? uncoverLayout(options.layout) : [],
    start: null,
    retried: false,
    undone: false,
    safeLeft: width * height - mines,
    wrongFlags: 0,
    at,
    timeMs: 0,
    log: emptyLog,
  };
}

/** A copy of the state to write to, with its clock moved on to `at`. */
export function draftAt(state: GameState, at: number): Draft {
  // V8 copies a bare spread twice as fast as one that also sets fields.
  const game: Draft = { ...state };
  game.view = { ...state.view };
  game.at = at;
  game.timeMs = elapsedMs(state, at);
  return game;
}

/** The clock's reading at the host's time `now`. It stands still while the host's clock steps back. */
export function elapsedMs(state: GameState, now: number = state.at): number {
  return state.view.status === 'playing' && now > state.at ? state.timeMs + (now - state.at) : state.timeMs;
}

/** The options of a game, with its seed and every default filled in. */
export function gameOptions(state: GameState): Readonly<ResolvedOptions> {
  return state.options;
}

/** A text that stays the same through one game and differs in the next. */
export function gameKey(state: GameState): string {
  return `${state.round}/${state.options.seed}`;
}

/** Where the mines are, once they are dealt: for links and files, never for drawing a game in play. */
export function gameLayout(state: GameState): string[] | undefined {
  return state.uncovered.length > 0 ? layoutOf(state.uncovered) : undefined;
}

/** The moves that changed the board, oldest first, less those that were taken back. */
export function gameMoves(state: GameState): LoggedMove[] {
  return readLog(state.log);
}
