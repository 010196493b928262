/** What a cell shows, as its `data-state`. */
export type CellState = 'covered' | 'flag' | 'question' | 'open' | 'mine' | 'exploded' | 'wrong-flag';

/** What a hint says of a cell. */
export type HintRole = 'safe' | 'mine' | 'guess' | 'proof';

/** The words of a plain game. */
export interface GameLabels {
  /** The language of these words, as a `lang` attribute. Left out, it is the page's. */
  lang?: string;
  game: string;
  board: (width: number, height: number) => string;
  /** Read by a screen reader on entering the board. */
  boardHelp: string;
  /** What a cell shows. `count` is the number of an open cell. */
  shows: (state: CellState, count: number) => string;
  /** The name of a cell on a board, from what it shows. */
  cell: (shows: string, row: number, column: number) => string;
  /** The eight neighbours row by row, `undefined` where the board ends. */
  neighbours: (shows: readonly (string | undefined)[]) => string;
  newGame: string;
  minesLeft: (mines: number) => string;
  timer: string;
  seconds: (seconds: number) => string;
  flagMode: string;
  hint: string;
  /** The name of a highlighted cell's part in a hint. */
  hintRole: (role: HintRole) => string;
  /** The description of a cell's chance of being a mine. */
  risk: (percentage: string) => string;
  /** The description of the start cell. */
  startHere?: string;
  /** Tells where the start cell is. */
  startAt?: (row: number, column: number) => string;
  /** The button of a paused game. */
  resume?: string;
  /** The button of a board that is zoomed in. */
  zoomOut?: string;
  /** The solver's code could not be fetched. */
  solverUnavailable: string;
  /** A move opened one cell. */
  openedOne: (shows: string) => string;
  /** A move opened several cells. */
  opened: (cells: number) => string;
  flagged: string;
  questioned: string;
  unmarked: string;
  undone: string;
  generating: string;
  paused: string;
  resumed: string;
  won: string;
  lost: string;
}

const SHOWS: Record<CellState, string> = {
  covered: 'covered',
  flag: 'flag',
  question: 'question mark',
  open: 'empty',
  mine: 'mine',
  exploded: 'exploded mine',
  'wrong-flag': 'wrong flag',
};

const ROLES: Record<HintRole, string> = { safe: 'Safe', mine: 'Mine', guess: 'Best guess', proof: 'Proof' };

const DIRECTIONS = [
  'Above left',
  'Above',
  'Above right',
  'Left',
  'Right',
  'Below left',
  'Below',
  'Below right',
];

/** "1 mine", "2 mines". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${Math.abs(count) === 1 ? '' : 's'}`;
}

/** The words of a plain game, with none left out. */
export type AllGameLabels = Required<Omit<GameLabels, 'lang'>>;

/** The English words. */
export const gameLabels: AllGameLabels = {
  game: 'Minesweeper',
  board: (width, height) => `Minefield, ${counted(height, 'row')} by ${counted(width, 'column')}`,
  boardHelp: 'Arrow keys move. Enter reveals or chords, F marks, N reads the neighbours.',
  shows: (state, count) => (state === 'open' && count > 0 ? String(count) : SHOWS[state]),
  cell: (shows, row, column) => `${shows}, row ${row}, column ${column}`,
  neighbours: (shows) => shows.flatMap((cell, i) => (cell ? `${DIRECTIONS[i]}: ${cell}.` : [])).join(' '),
  newGame: 'New game',
  minesLeft: (mines) => `${counted(mines, 'mine')} left`,
  timer: 'Time',
  seconds: (seconds) => counted(seconds, 'second'),
  flagMode: 'Flag mode',
  hint: 'Hint',
  hintRole: (role) => ROLES[role],
  risk: (percentage) => `${percentage} risk`,
  startHere: 'Start here',
  startAt: (row, column) => `Start at the marked cell: row ${row}, column ${column}.`,
  resume: 'Resume',
  zoomOut: 'Zoom out',
  solverUnavailable: 'The solver did not load. Reload the page.',
  openedOne: (shows) => `1 cell opened: ${shows}`,
  opened: (cells) => `${cells} cells opened`,
  flagged: 'Flag placed',
  questioned: 'Question mark placed',
  unmarked: 'Mark removed',
  undone: 'Move taken back',
  generating: 'Dealing a board…',
  paused: 'Paused',
  resumed: 'Resumed',
  won: 'You win',
  lost: 'Game over: you hit a mine',
};
