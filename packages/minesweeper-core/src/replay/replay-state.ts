import { isOnBoard, type Point } from '../board/cells.ts';
import { minesOf, uncoverLayout } from '../board/layout.ts';
import { isOpen, type Rows } from '../board/rows.ts';
import { knownBoard } from '../game/history.ts';
import { loggedMove, logLength, readLog, type LoggedMove, type MoveKind } from '../game/log.ts';
import { nextMark } from '../game/moves.ts';
import type { Beginning } from '../game/options.ts';
import { gameReducer } from '../game/reducer.ts';
import { createGame, type GameState, type GameView } from '../game/state.ts';
import {
  restingMouse,
  stepMouse,
  type ButtonEvent,
  type Mouse,
  type MouseStep,
  type MouseTarget,
} from '../mouse/machine.ts';

/**
 * What happens in a replay: the mouse moves or a button changes; a move is made without the mouse, where
 * `mark` cycles; the question-mark option is switched; or only time passes.
 */
export type EventType = ButtonEvent | 'move' | MoveKind | 'mark' | 'switchMarks' | 'wait';

/** An event, with the pointer's place in cells. */
export interface ReplayEvent extends Readonly<Point> {
  readonly type: EventType;
  readonly timeMs: number;
}

/** All that decides how a replay plays out. */
export interface Script extends Readonly<Beginning> {
  /** `'*'` for a mine and `'.'` for a safe cell. */
  readonly layout: Rows;
  readonly questionMarks: boolean;
  readonly winByFlags: boolean;
  readonly clickToChord: boolean;
  readonly events: readonly ReplayEvent[];
}

/** A replay after one of its events. */
export interface Scene {
  readonly game: GameState;
  readonly mouse: Mouse;
  readonly questionMarks: boolean;
  readonly clickToChord: boolean;
  /** The click that the event counts as. */
  readonly click?: MouseStep['click'];
  /** The move that the event made, if it changed the board. */
  readonly move?: LoggedMove;
}

/** A replay before its first event. Its game is one on a known board, so anybody may play on from it. */
export function firstScene(script: Script): Scene {
  const { layout, start, position, questionMarks, winByFlags, clickToChord, events } = script;
  const mines = minesOf(layout);
  // The seed differs from board to board, so that the games after two replays differ too.
  const seed = mines.reduce((hash, mine) => (Math.imul(hash, 31) + mine) >>> 0, 0);
  const game = createGame({
    difficulty: { width: layout[0].length, height: layout.length, mines: mines.length },
    seed,
    start,
    // A position needs its layout as an option. Without one, the game after this is dealt afresh.
    ...(position && { layout, position }),
    questionMarks: questionMarks || events.some(({ type }) => type === 'switchMarks'),
    winByFlags,
  });
  return { game: knownBoard(game, uncoverLayout(layout)), mouse: restingMouse, questionMarks, clickToChord };
}

/** Sends an event through the mouse machine and the reducer, as live play does. */
export function playEvent(scene: Scene, event: ReplayEvent): Scene {
  const { game, clickToChord } = scene;
  const questionMarks = scene.questionMarks !== (event.type === 'switchMarks');
  const { mouse, click, move: wanted } = interpret(scene, event);
  const { x, y } = cellAt(event);
  if (!wanted || !isOnBoard(game.view, { x, y })) return { game, mouse, questionMarks, clickToChord, click };

  const kind = wanted === 'mark' ? nextMark(game.view.rows[y][x], questionMarks) : wanted;
  const next = gameReducer(game, { ...loggedMove(kind, x, y, 0), at: event.timeMs });
  const move = readLog(next.log, logLength(game.log)).at(0);
  return { game: next, mouse, questionMarks, clickToChord, click, move };
}

/** Each event up to the one that wins or loses, with the scenes before and after it. */
export function* scenesOf(script: Script): Generator<{ event: ReplayEvent; before: Scene; after: Scene }> {
  let before = firstScene(script);
  for (const event of script.events) {
    const after = playEvent(before, event);
    yield { event, before, after };
    if (isOver(after.game.view)) return;
    before = after;
  }
}

/** Whether the game is won or lost. */
export function isOver({ status }: GameView): boolean {
  return status === 'won' || status === 'lost';
}

/** The cell under a pointer, which may be off the board. */
export function cellAt({ x, y }: Point): Point {
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** What is under a pointer. */
export function targetAt(view: GameView, pointer: Point): MouseTarget {
  const cell = cellAt(pointer);
  if (!isOnBoard(view, cell)) return 'outside';
  return isOpen(view.rows[cell.y][cell.x]) ? 'open' : 'covered';
}

function interpret(
  { game, mouse, clickToChord }: Scene,
  event: ReplayEvent,
): Omit<MouseStep, 'move'> & { move?: MoveKind | 'mark' } {
  switch (event.type) {
    case 'move':
    case 'switchMarks':
    case 'wait':
      return { mouse };
    case 'reveal':
      return { mouse, move: 'reveal', click: 'left' };
    case 'chord':
      return { mouse, move: 'chord', click: 'chord' };
    case 'mark':
    case 'flag':
    case 'question':
    case 'covered':
      return { mouse, move: event.type, click: 'right' };
    default:
      return stepMouse(mouse, event.type, targetAt(game.view, event), clickToChord);
  }
}
