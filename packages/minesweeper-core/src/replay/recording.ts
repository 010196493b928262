import type { Point } from '../board/cells.ts';
import { MinesweeperError } from '../board/errors.ts';
import { MAX_EVENTS } from '../game/envelope.ts';
import { isSameMove, kindOf, type LoggedMove } from '../game/log.ts';
import { guessingOf, winsByFlags } from '../game/options.ts';
import { gameLayout, gameMoves, type GameState } from '../game/state.ts';
import type { ButtonEvent, Mouse } from '../mouse/machine.ts';
import { createReplay, type Replay } from './replay.ts';
import { initialReplayState, isOver, playEvent, type ReplayState } from './replay-state.ts';
import type { ReplayEvent, ReplayScript } from './script.ts';

/**
 * Something that the player did. `at` is on the same clock as the actions' `at`. A mouse's `x` and `y` are in
 * cells, where 2.5 is the middle of column 2, and may be off the board.
 */
export type InputEvent =
  /** The mouse. `cancel` lets go of every button without a move, as a release off the board does. */
  | { type: ButtonEvent | 'move' | 'cancel'; x: number; y: number; at: number }
  /** A move on a cell without the mouse, useful or not. */
  | { type: 'reveal' | 'mark' | 'chord'; x: number; y: number; at: number }
  /** `dealt` is the arrival of a no-guess board, which starts the clock. */
  | { type: 'pause' | 'resume' | 'dealt'; at: number };

/** The input of one game, oldest first. */
export interface Recording {
  events: readonly InputEvent[];
  clickToChord: boolean;
}

type UntimedEvent = Omit<ReplayEvent, 'timeMs'>;

const OFF_BOARD = { x: -1, y: -1 };

/**
 * The replay of a game, which plays back to the same view and, to the millisecond, the same time. It has the
 * recording's mouse path and wasted clicks if that reproduces the game's moves, and else just the moves.
 * Throws `cannot-express` before the mines are dealt.
 */
export function replayOf(state: GameState, recording?: Recording): Replay {
  const layout = gameLayout(state);
  if (!layout)
    throw new MinesweeperError('cannot-express', 'A game has no replay until its mines are dealt.');
  const { start, position, questionMarks } = state.options;
  const script = {
    layout,
    start,
    position,
    questionMarks,
    winByFlags: winsByFlags(state.options),
    clickToChord: recording?.clickToChord ?? false,
    events: [],
  };
  const moves = gameMoves(state);
  const recorded = recording && !state.undone && follow(script, recording.events, moves, state.timeMs);
  const events =
    recorded || moves.map((move) => ({ ...middleOf(move), type: kindOf(move), timeMs: move.timeMs }));
  if (!isOver(state.view))
    events.push({ ...OFF_BOARD, ...events.at(-1), type: 'wait', timeMs: state.timeMs });
  const guessing = guessingOf(state.options);
  return createReplay({ ...script, events, guessing, assisted: state.view.assisted, undone: state.undone });
}

/**
 * The input as events on the game's clock, if it makes exactly the logged moves. A move takes its time from the
 * log, and the events between two moves stay between them, so no pause or step of the host's clock can shift it.
 */
function follow(
  script: ReplayScript,
  inputs: readonly InputEvent[],
  moves: readonly LoggedMove[],
  endMs: number,
): ReplayEvent[] | undefined {
  const events: ReplayEvent[] = [];
  const isDealtLater = inputs.some(({ type }) => type === 'dealt');
  let replayState = initialReplayState(script);
  let made = 0;
  let isStopped = false;
  let last = { at: inputs[0]?.at ?? 0, timeMs: 0 };

  for (const input of inputs) {
    if (!Number.isFinite(input.at)) return undefined;
    const hasStarted = replayState.game.view.status !== 'ready';
    const passed = isStopped ? 0 : Math.max(input.at - last.at, 0);
    let timeMs = Math.min(last.timeMs + passed, hasStarted ? (moves[made]?.timeMs ?? endMs) : Infinity);
    if (!('x' in input)) isStopped = hasStarted && input.type === 'pause';

    for (const recorded of eventsOf(input, replayState.mouse, isStopped)) {
      const event = wasTakenBack(replayState, recorded, moves[made])
        ? { ...recorded, ...OFF_BOARD }
        : recorded;
      replayState = playEvent(replayState, { ...event, timeMs });
      if (replayState.move && !isSameMove(replayState.move, moves[made++])) return undefined;
      if (replayState.move && hasStarted) timeMs = moves[made - 1].timeMs;
      events.push({ ...event, timeMs });
    }
    if (!hasStarted && replayState.game.view.status !== 'ready') {
      for (const [i, event] of events.entries()) events[i] = { ...event, timeMs: event.timeMs - timeMs };
      timeMs = 0;
      isStopped = isDealtLater;
    }
    if (isOver(replayState.game.view)) break;
    last = { at: input.at, timeMs };
  }
  return made === moves.length && events.length < MAX_EVENTS ? events : undefined;
}

/** Whether an event made a mark that was undone before the game started, which leaves only a wasted click. */
function wasTakenBack(
  replayState: ReplayState,
  event: UntimedEvent,
  nextLogged: LoggedMove | undefined,
): boolean {
  if (replayState.game.view.status !== 'ready') return false;
  const { move } = playEvent(replayState, { ...event, timeMs: 0 });
  return move?.type === 'mark' && !isSameMove(move, nextLogged);
}

function eventsOf(input: InputEvent, mouse: Mouse, isStopped: boolean): UntimedEvent[] {
  switch (input.type) {
    case 'pause':
    case 'resume':
    case 'dealt':
      return [];
    case 'cancel':
      return (['left', 'right', 'middle'] as const)
        .filter((button) => mouse[button])
        .map((button) => ({ type: `${button}Up`, ...OFF_BOARD }));
    case 'reveal':
    case 'mark':
    case 'chord':
      return isStopped ? [] : [{ type: input.type, ...middleOf(input) }];
    case 'move':
      return isStopped ? [] : [{ type: 'move', x: input.x, y: input.y }];
    default:
      // While the clock stands the board takes no move, but a button may stay down until it runs again.
      return [{ type: input.type, ...(isStopped ? OFF_BOARD : { x: input.x, y: input.y }) }];
  }
}

function middleOf({ x, y }: Point): Point {
  return { x: x + 0.5, y: y + 0.5 };
}
