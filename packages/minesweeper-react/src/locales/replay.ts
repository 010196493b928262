import { describeEnding, type Ending, type Grade } from 'minesweeper-core/replay';
import { counted } from './game.ts';

/** The figures that `<Statistics>` shows. */
export type Figure =
  'time' | 'bbbv' | 'bbbvPerSecond' | 'clicks' | 'efficiency' | 'openings' | 'islands' | 'zini';

/** The words of `minesweeper-react/replay`. A `risk` or a `chance` is a percentage, such as "12.5%". */
export interface ReplayLabels {
  replay: string;
  playedBy: (player: string) => string;
  play: string;
  pause: string;
  previousMove: string;
  nextMove: string;
  speed: string;
  scrubber: string;
  /** Where the scrubber stands. */
  moment: (seconds: string, move: number, moves: number) => string;
  figure: (figure: Figure) => string;
  inSeconds: (seconds: string) => string;
  review: string;
  reviewing: string;
  reviewFailed: string;
  ending: (ending: Ending) => string;
  survival: (chance: string) => string;
  riskChart: string;
  /** The list of the moves that were not proven safe. */
  marks: string;
  grade: (grade: Grade) => string;
  move: (move: number, type: 'reveal' | 'chord', row: number, column: number) => string;
  risks: (risk: string, lowest: string) => string;
  /** Goes before the reason. */
  wasSafe: (row: number, column: number) => string;
  showProbabilities: string;
  playFromHere: string;
}

const FIGURES: Record<Figure, string> = {
  time: 'Time',
  bbbv: '3BV',
  bbbvPerSecond: '3BV/s',
  clicks: 'Clicks',
  efficiency: 'Efficiency',
  openings: 'Openings',
  islands: 'Islands',
  zini: 'ZiNi',
};

const GRADES: Record<Grade, string> = {
  firstClick: 'First click',
  safe: 'Proven safe',
  forcedGuess: 'Forced guess',
  needlessGuess: 'Needless guess',
  provableMine: 'Provable mine',
  notGraded: 'Not graded',
};

/** The English words. */
export const replayLabels: ReplayLabels = {
  replay: 'Replay',
  playedBy: (player) => `Played by ${player}`,
  play: 'Play',
  pause: 'Pause',
  previousMove: 'Previous move',
  nextMove: 'Next move',
  speed: 'Speed',
  scrubber: 'Time in the game',
  moment: (seconds, move, moves) => `${seconds} seconds, ${move} of ${counted(moves, 'move')} made`,
  figure: (figure) => FIGURES[figure],
  inSeconds: (seconds) => `${seconds} s`,
  review: 'Review',
  reviewing: 'Reviewing the game…',
  reviewFailed: 'This game could not be reviewed.',
  ending: describeEnding,
  survival: (chance) => `The chance of surviving all the guesses taken was ${chance}.`,
  riskChart: 'Risk along the game',
  marks: 'Moves that took a risk',
  grade: (grade) => GRADES[grade],
  move: (move, type, row, column) => `Move ${move}: ${type} at row ${row}, column ${column}.`,
  risks: (risk, lowest) => `Its risk was ${risk}; the lowest on the board was ${lowest}.`,
  wasSafe: (row, column) => `Row ${row}, column ${column} was safe, and here is why.`,
  showProbabilities: 'Probabilities',
  playFromHere: 'Play from here',
};
