import { checkLayout } from '../board/layout.ts';
import type { BoardSize } from '../board/size.ts';
import type { GameStatus } from '../game/state.ts';
import type { Replay } from '../replay/replay.ts';
import { scenesOf } from '../replay/replay-state.ts';
import { surveyLayout, type Survey } from './board-structure.ts';
import { createCounter, emptyTally, type Tally } from './clicks.ts';
import { zini } from './zini.ts';

/** The figures of a layout. */
export interface BoardStats {
  /** 3BV: the least number of reveals that clears the board. */
  bbbv: number;
  openings: number;
  /** Connected groups of the numbers that no opening reveals. */
  islands: number;
  /** The clicks that a greedy player needs who knows the mines and may flag and chord. */
  zini: number;
  /** The same for a player who starts with the openings and chords only open cells. */
  humanZini: number;
}

/** The figures of a game so far. One that would divide by zero is left out. */
export interface RunningStats extends Tally, Pick<BoardStats, 'bbbv' | 'openings' | 'islands'> {
  outcome: 'won' | 'lost' | 'unfinished';
  timeMs: number;
  /** Left, right and chord clicks together, useful or not. */
  clicks: number;
  /** Solved 3BV a second. */
  bbbvPerSecond?: number;
  /** Efficiency: solved 3BV a click. */
  ioe?: number;
  /** The share of the clicks that were effective. */
  correctness?: number;
  /** Solved 3BV an effective click. */
  throughput?: number;
  /** The time that the whole board takes at this pace. */
  estimatedTimeMs?: number;
  /** The classic RQP, from the estimated time. Lower is better. */
  rqp?: number;
  /** Seconds to the power 1.7, over solved 3BV. Lower is better. */
  qg?: number;
  /** A score that compares across the three ranked levels, and is left out on other boards and from a position. */
  stnb?: number;
}

/** The figures of a whole game. */
export interface GameStats extends RunningStats, BoardStats {}

/** The levels that the rankings know. Their beginner board is smaller than this game's. */
export const RANKED_LEVELS = [
  { name: 'Beginner', width: 8, height: 8, mines: 10, stnbFactor: 36 },
  { name: 'Intermediate', width: 16, height: 16, mines: 40, stnbFactor: 162 },
  { name: 'Expert', width: 30, height: 16, mines: 99, stnbFactor: 435 },
] as const;

/** The ranked level of this size, if there is one. */
export function rankedLevel({ width, height, mines }: BoardSize): (typeof RANKED_LEVELS)[number] | undefined {
  return RANKED_LEVELS.find(
    (level) => level.width === width && level.height === height && level.mines === mines,
  );
}

/** The figures of a layout. Throws if it is not one. */
export function boardStats(layout: readonly string[]): BoardStats {
  checkLayout(layout);
  return statsOfSurvey(surveyLayout(layout));
}

/** The figures of a replay, worked out from its layout and its events. Those of a position count what it left. */
export function replayStats(replay: Replay): GameStats {
  const survey = surveyLayout(replay.layout, replay.position);
  const count = createCounter(survey);
  let end: Moment = { tally: emptyTally, status: 'ready', timeMs: 0 };
  for (const { event, after } of scenesOf(replay)) {
    end = { tally: count(after), status: after.game.view.status, timeMs: event.timeMs };
  }
  return { ...runningStats(replay, survey, end), ...statsOfSurvey(survey) };
}

interface Moment {
  tally: Tally;
  status: GameStatus;
  /** On the replay's time line, which is negative before the clock starts. */
  timeMs: number;
}

/** The figures at one moment of a game. */
export function runningStats(replay: Replay, survey: Survey, moment: Moment): RunningStats {
  const { tally, status } = moment;
  const { bbbv, islands } = survey;
  const { solvedBbbv: solved, effectiveClicks } = tally;
  const timeMs = Math.max(moment.timeMs, 0);
  const seconds = timeMs / 1000;
  const clicks = tally.leftClicks + tally.rightClicks + tally.chordClicks;
  const estimate = (seconds * bbbv) / solved;
  const qg = seconds ** 1.7 / solved;
  const level = replay.position ? undefined : rankedLevel(replay);
  const ratios = {
    bbbvPerSecond: solved / seconds,
    ioe: solved / clicks,
    correctness: effectiveClicks / clicks,
    throughput: solved / effectiveClicks,
    estimatedTimeMs: (timeMs * bbbv) / solved,
    rqp: (estimate * (estimate + 1)) / bbbv,
    qg,
    stnb: solved > 0 ? ((level?.stnbFactor ?? NaN) * Math.sqrt(solved / bbbv)) / qg : NaN,
  };
  return {
    outcome: status === 'won' || status === 'lost' ? status : 'unfinished',
    timeMs,
    bbbv,
    openings: survey.openings.length,
    islands,
    ...tally,
    clicks,
    ...Object.fromEntries(Object.entries(ratios).filter(([, value]) => Number.isFinite(value))),
  };
}

function statsOfSurvey(survey: Survey): BoardStats {
  const { bbbv, openings, islands } = survey;
  return {
    bbbv,
    openings: openings.length,
    islands,
    zini: zini(survey, 'greedy'),
    humanZini: zini(survey, 'human'),
  };
}
