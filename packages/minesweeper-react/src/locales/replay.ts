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
  /** The button that shows what the figures mean. */
  figuresHelp?: string;
  /** What a figure means, or nothing if its name says it. */
  figureMeaning?: (figure: Figure) => string | undefined;
  inSeconds: (seconds: string) => string;
  review: string;
  reviewing: string;
  reviewFailed: string;
  /** It speaks to the player, or of them if the game has a name. */
  ending: (ending: Ending, player?: string) => string;
  /** `share` is a percentage of the graded moves. */
  accuracy?: (share: string) => string;
  /** The game had an undo. */
  takenBack?: string;
  /** What a game's rule did to its guesses. */
  guessingRule?: (guessing: 'fair' | 'strict') => string;
  /** The heading of the figures that do not follow the player's moment. */
  wholeGame?: string;
  /** The moment that the board shows: before a move, counted from 1, or after the last. */
  beforeMove?: (move: number, moves: number) => string;
  afterLastMove?: string;
  /** Stands in the verdict's place where the next move has none. */
  pickMove?: string;
  survival: (chance: string) => string;
  riskChart: string;
  /** The list of the moves that were not proven safe. */
  marks: string;
  grade: (grade: Grade) => string;
  move: (move: number, type: 'reveal' | 'chord', row: number, column: number) => string;
  risks: (risk: string, lowest: string) => string;
  /** Goes before the reason. */
  wasSafe: (row: number, column: number) => string;
  wasMine?: (row: number, column: number) => string;
  /** Why a guess was forced though other cells were safe. */
  wasCoinToss?: string;
  /** A chord was sure to open a mine, though none of its cells was a proven one. */
  chordHadMine?: string;
  showProbabilities: string;
  playFromHere: string;
  analyseFromHere?: string;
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

const MEANINGS: Partial<Record<Figure, string>> = {
  bbbv: 'The fewest clicks that clear this board without chords. It tells how much work the board is.',
  bbbvPerSecond: 'Speed: how much of the 3BV was cleared each second.',
  efficiency: 'The 3BV that was cleared, divided by the clicks. Good chords can take it past 100%.',
  openings: 'Areas of empty cells. Each opens with one click.',
  islands: 'Groups of numbers that no opening uncovers.',
  zini: 'About the fewest clicks that clear this board with flags and chords, for someone who knows the mines.',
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
export const replayLabels: Required<ReplayLabels> = {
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
  figuresHelp: 'What do these mean?',
  figureMeaning: (figure) => MEANINGS[figure],
  inSeconds: (seconds) => `${seconds} s`,
  review: 'Review',
  reviewing: 'Reviewing the game…',
  reviewFailed: 'This game could not be reviewed.',
  ending: describeEnding,
  accuracy: (share) => `Accuracy: ${share} of the moves were safe or forced.`,
  takenBack: 'A move was taken back. Only the moves that stayed are graded.',
  guessingRule: (guessing) =>
    guessing === 'fair'
      ? 'This was a fair game: forced guesses were always safe.'
      : 'This was a strict game: forced guesses were always safe, and needless ones always lost.',
  wholeGame: 'The whole game',
  beforeMove: (move, moves) => `Before move ${move} of ${moves}`,
  afterLastMove: 'After the last move',
  pickMove: 'Step to a move that opens a cell, to see what could be known about it.',
  survival: (chance) => `The chance of surviving all the guesses taken was ${chance}.`,
  riskChart: 'Risk along the game',
  marks: 'Moves that took a risk',
  grade: (grade) => GRADES[grade],
  move: (move, type, row, column) => `Move ${move}: ${type} at row ${row}, column ${column}.`,
  risks: (risk, lowest) => `Its risk was ${risk}; the lowest on the board was ${lowest}.`,
  wasSafe: (row, column) => `Row ${row}, column ${column} was safe, and here is why.`,
  wasMine: (row, column) => `Row ${row}, column ${column} was a mine, and here is why.`,
  wasCoinToss: 'No number could ever settle this 50/50, so it had to be taken sooner or later.',
  chordHadMine: 'The cells that this chord opened could not all be safe.',
  showProbabilities: 'Probabilities',
  playFromHere: 'Play from here',
  analyseFromHere: 'Analyse',
};
