import { neighbours, type Point } from '../board/cells.ts';
import { canOpen } from '../board/rows.ts';
import type { GameView } from '../game/state.ts';
import type { Replay } from '../replay/replay.ts';
import { playEvents } from '../replay/replay-state.ts';
import { finish, startWork, type SolverOptions, type Steps } from '../solver/work.ts';
import { endingOf, isGuess, describeEnding, type Ending } from './ending.ts';
import { gradeCells, type Verdict } from './grade.ts';
import { createKnowledge } from './knowledge.ts';

/** A reveal or a chord that changed the board, with its grade. */
export interface GradedMove extends Verdict, Point {
  /** Its index in a playback's `moveTimes`. */
  move: number;
  type: 'reveal' | 'chord';
  timeMs: number;
  fatal: boolean;
}

/** What each move of a game risked, as plain data. */
export interface Review {
  moves: GradedMove[];
  /** The chance of surviving all the forced and needless guesses that were taken. */
  survival: number;
  ending: Ending;
  /** The ending in one English sentence. */
  summary: string;
}

/** A game has hundreds of positions, so each gets less than a lone call of the solver does. */
const DEFAULT_BUDGET = 100_000_000;
/** Hard positions come in runs, so each halves the budget, up to this many times, and each graded move doubles it again. */
const MOST_HALVINGS = 6;
const EVENTS_BETWEEN_PAUSES = 1000;

/** Grades each reveal and chord by what could be known at that moment. `budget` is for each position. */
export function reviewGame(replay: Replay, options?: SolverOptions): Review {
  return finish(reviewGameInSteps(replay, options));
}

/** `reviewGame` as a generator that yields its progress, from 0 to 1, every few milliseconds. */
export function* reviewGameInSteps(replay: Replay, options?: SolverOptions): Generator<number, Review> {
  const { limit } = startWork({ budget: options?.budget ?? DEFAULT_BUDGET });
  const knowledge = createKnowledge(replay);
  const moves: GradedMove[] = [];
  let [played, made, halvings] = [0, 0, 0];
  let isWon = false;

  for (const { before, after } of playEvents(replay)) {
    const progress = played / replay.events.length;
    if (played++ % EVENTS_BETWEEN_PAUSES === 0) yield progress;
    isWon = after.game.view.status === 'won';
    if (!after.move) continue;
    const move = made++;
    const { type, x, y, timeMs } = after.move;
    if (type === 'mark') continue;

    const { view } = before.game;
    const cells =
      type === 'reveal'
        ? [{ x, y }]
        : neighbours(view, { x, y }).filter((cell) => canOpen(view.rows[cell.y][cell.x]));
    const grading = gradeCells(view, cells, knowledge, { budget: Math.floor(limit / 2 ** halvings) });
    const verdict: Verdict = isFirstClick(view)
      ? { grade: 'firstClick' }
      : yield* reporting(grading, progress);
    if (verdict.grade === 'notGraded') halvings = Math.min(halvings + 1, MOST_HALVINGS);
    else halvings = Math.max(halvings - 1, 0);
    moves.push({ move, type, x, y, timeMs, ...verdict, fatal: after.game.view.status === 'lost' });
  }

  const survival = moves.filter(isGuess).reduce((chance, { risk = 0 }) => chance * (1 - risk), 1);
  const ending = endingOf(moves, isWon);
  return { moves, survival, ending, summary: describeEnding(ending) };
}

/** Whether the next reveal is no choice to grade: it goes to the start cell, or no number is open yet. */
function isFirstClick({ status, start, rows }: GameView): boolean {
  return status === 'ready' && (start !== undefined || !rows.some((row) => /\d/.test(row)));
}

/** Runs the solver's steps, and reports the same progress at each of their pauses and at their end. */
function* reporting<T>(steps: Steps<T>, progress: number): Generator<number, T> {
  for (;;) {
    const step = steps.next();
    yield progress;
    if (step.done) return step.value;
  }
}
