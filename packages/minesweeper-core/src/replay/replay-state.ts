import { isOnBoard, type Point } from '../board/cells.ts';
import { minesOf, uncoverLayout } from '../board/layout.ts';
import { isOpen } from '../board/rows.ts';
import { knownBoard } from '../game/history.ts';
import { loggedMove, logLength, readLog, type MoveKind } from '../game/log.ts';
import { nextMark } from '../game/moves.ts';
import { gameReducer } from '../game/reducer.ts';
import { createGame, type GameView } from '../game/state.ts';
import { restingMouse, stepMouse, type Mouse, type MouseStep, type MouseTarget } from '../mouse/machine.ts';
import type { InputOutcome } from '../stats/clicks.ts';
import type { ReplayEvent, ReplayScript } from './script.ts';

/** A replay after one of its events. */
export interface ReplayState extends InputOutcome {
  readonly mouse: Mouse;
  readonly questionMarks: boolean;
  readonly clickToChord: boolean;
}

/** A replay before its first event. Its game is one on a known board, so anybody may play on from it. */
export function initialReplayState(script: ReplayScript): ReplayState {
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
export function playEvent(replayState: ReplayState, event: ReplayEvent): ReplayState {
  const { game, clickToChord } = replayState;
  const questionMarks = replayState.questionMarks !== (event.type === 'switchMarks');
  const { mouse, click, move: wanted } = interpret(replayState, event);
  const { x, y } = cellUnder(event);
  if (!wanted || !isOnBoard(game.view, { x, y })) return { game, mouse, questionMarks, clickToChord, click };

  const kind = wanted === 'mark' ? nextMark(game.view.rows[y][x], questionMarks) : wanted;
  const next = gameReducer(game, { ...loggedMove(kind, x, y, 0), at: event.timeMs });
  const move = readLog(next.log, logLength(game.log)).at(0);
  return { game: next, mouse, questionMarks, clickToChord, click, move };
}

/** Each event up to the one that wins or loses, with the states before and after it. */
export function* playEvents(
  script: ReplayScript,
): Generator<{ event: ReplayEvent; before: ReplayState; after: ReplayState }> {
  let before = initialReplayState(script);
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
export function cellUnder({ x, y }: Point): Point {
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** What is under a pointer. */
export function targetAt(view: GameView, pointer: Point): MouseTarget {
  const cell = cellUnder(pointer);
  if (!isOnBoard(view, cell)) return 'outside';
  return isOpen(view.rows[cell.y][cell.x]) ? 'open' : 'covered';
}

function interpret(
  { game, mouse, clickToChord }: ReplayState,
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
