import type { ErrorCode, FirstClick } from 'minesweeper-core';

const count = (value: number): string => value.toLocaleString('en');
const games = (value: number): string => `${count(value)} ${value === 1 ? 'game' : 'games'}`;

/** Every word of the site, in English. The game's own words come with the package. */
export const en = {
  title: 'Minesweeper',
  menu: 'Site',
  close: 'Close',
  dismiss: 'Dismiss',
  copy: 'Copy',
  copied: 'Copied',
  copyByHand: 'Select the text to copy it.',
  seconds: (ms: number): string => `${(ms / 1000).toFixed(2)} s`,
  size: (width: number, height: number, mines: number): string =>
    `${width} × ${height}, ${count(mines)} ${mines === 1 ? 'mine' : 'mines'}`,

  level: 'Level',
  levels: { beginner: 'Beginner', intermediate: 'Intermediate', expert: 'Expert' },
  custom: 'Custom',
  customTitle: 'Custom board',
  fields: { width: 'Width', height: 'Height', mines: 'Mines' },
  badField: (field: string, min: number, max: number, value: string): string =>
    `${field} must be a whole number from ${min} to ${count(max)}, but is ${value ? `“${value}”` : 'empty'}.`,
  start: 'Start',
  daily: 'Daily',
  dailyLine: (date: string, streak: number): string =>
    `The board of ${date} needs no guess. Streak: ${streak} ${streak === 1 ? 'day' : 'days'}.`,
  dailyFailed: 'The daily board could not be loaded. Check your connection and reload the page.',
  startHere: 'Start here',
  startLine: 'Start at the marked cell.',
  probabilitiesLine: 'Probabilities are on, so this game will count as assisted.',
  triedLine: 'You have seen this board before, so the game counts as assisted.',

  tools: 'Game',
  pause: 'Pause',
  resume: 'Resume',
  undo: 'Undo',
  hint: 'Hint',
  probabilities: 'Probabilities',
  watch: 'Watch the solver',
  stopWatching: 'Stop the solver',
  share: 'Share',
  mouseLine:
    'Open every cell without a mine to win. Click to open, right-click to flag, click a number to open around it.',
  touchLine:
    'Open every cell without a mine to win. Tap to open, hold to flag, tap a number to open around it.',
  solverOff: (limit: number): string =>
    `No-guess dealing, probabilities and the solver are off above ${count(limit)} cells.`,

  won: 'You win',
  lost: 'Game over',
  newBest: 'New best time',
  assisted: 'Assisted',
  playAgain: 'Play again',
  retry: 'Retry this board',
  review: 'Review',
  replay: 'Replay',
  position: 'Position',

  shareTitle: 'Share and download',
  link: 'Link to this board',
  linkHelp: 'A friend gets the same mines and the same start cell.',
  noLinkYet: 'Open a cell first: the mines are dealt at the first click.',
  linkTooLong: 'This board is too large for a link. Download the game instead.',
  badLink: 'This link is damaged or incomplete, so here is a normal game. Ask for the link again.',
  newerLink:
    'This link comes from a newer version of the site, so here is a normal game. Close the site and open the link again.',
  download: 'Download',
  downloads: { save: 'Game (save)', rawvf: 'Replay (RAWVF)', mbf: 'Board (MBF)', mine: 'Position (.mine)' },
  saveInstead: 'The save holds the whole game.',
  openFile: 'Open a file',
  dropHere: 'Drop a replay, a board, a position or a save',
  fileFailed: (name: string, _code: ErrorCode | undefined): string => `“${name}” could not be opened.`,
  fileTooLarge: (megabytes: number): string => `Files may have up to ${megabytes} MB.`,
  downloadFailed: 'That file cannot be written.',

  notSaving: 'This game is not being saved: the browser’s storage is full or blocked.',
  setAsideNotice: 'Some stored data is damaged or comes from a newer version. It was set aside, not deleted.',
  parked: 'You have another unfinished game.',
  goBack: 'Go back to it',

  settings: 'Settings',
  look: 'Look',
  rules: 'Rules',
  rulesNote: 'A game in play keeps the rules that it began with.',
  solver: 'Solver',
  solverNote: 'A hint, the probabilities and the solver’s moves mark a game as assisted.',
  theme: 'Theme',
  themes: { classic: 'Classic', modern: 'Modern' },
  scheme: 'Light or dark',
  schemes: { auto: 'As the device', light: 'Light', dark: 'Dark' },
  language: 'Language',
  browserLanguage: 'As the browser',
  cellSize: 'Cell size',
  fit: 'Fit the screen',
  firstClick: 'First click',
  firstClicks: { opening: 'An opening', safe: 'Safe', any: 'Anything' } satisfies Record<FirstClick, string>,
  switches: {
    questionMarks: 'Question marks',
    clickToChord: 'Click a number to chord',
    winByFlags: 'Win by flags',
    noGuess: 'No-guess boards',
    hints: 'Hints',
    probabilities: 'Probabilities',
  },

  history: 'History',
  loading: 'Loading…',
  historyEmpty: 'Finished games will show here, with your best times and their replays.',
  historyUnavailable: 'The history cannot be read: the browser’s storage is blocked.',
  group: 'Level and rules',
  origins: { daily: 'Daily board', given: 'From a link or a file' },
  firstClickRules: { opening: 'opening first', safe: 'safe first', any: 'any first click' } satisfies Record<
    FirstClick,
    string
  >,
  noGuessRule: 'no-guess',
  winByFlagsRule: 'win by flags',
  played: 'Games',
  winRate: 'Win rate',
  streak: 'Streak',
  bestStreak: 'Longest streak',
  unassistedOnly: (assisted: number): string => `The figures leave out ${games(assisted)} played with help.`,
  bestTimes: 'Best times',
  noWins: 'No unassisted win yet.',
  progress: 'Progress',
  progressChart: (wins: number, first: string, best: string): string =>
    `The times of the last ${count(wins)} wins. The first took ${first} and the best ${best}.`,
  recent: 'Games',
  columns: { date: 'Date', outcome: 'Result', time: 'Time', speed: '3BV/s' },
  outcomes: { won: 'Won', lost: 'Lost' },
  more: 'Show more',
  replayUnreadable: 'This replay is damaged or comes from a newer version. It stays stored.',
  replayLimit: (cells: number, kilobytes: number): string =>
    `Replays are kept for boards up to ${count(cells)} cells, at up to ${kilobytes} kB each.`,
  setAside: (records: number): string =>
    `Set aside as damaged or newer: ${count(records)}. They stay stored, and are part of an export.`,
  export: 'Export',
  import: 'Import',
  imported: (added: number, known: number): string =>
    `Imported ${games(added)}; ${count(known)} already here.`,
  importFailed: {
    notHistory: (): string => 'Nothing was imported: this is not a whole history file.',
    newer: (): string => 'Nothing was imported: the file comes from a newer version of the site.',
    damaged: (game: number): string => `Nothing was imported: game ${count(game)} of the file is damaged.`,
    storage: (): string => 'Nothing was imported: the browser’s storage is full or blocked.',
  },

  howToPlay: 'How to play',
  lessons: {
    numbers: ['Read the numbers', 'A number tells how many of the eight cells around it hide a mine.'],
    flags: [
      'Flag the mines',
      'A 1 that touches only one covered cell gives its mine away. A flag reminds you.',
    ],
    chords: ['Open the rest', 'Once a number has all its flags, click it to open its other neighbours.'],
    winning: ['Win', 'Open every cell that has no mine. Open a mine, and the game is over.'],
  },
  controls: [
    ['Device', 'Open', 'Flag', 'Open around'],
    ['Mouse', 'Click', 'Right-click', 'Click the number, or both buttons'],
    ['Touch', 'Tap', 'Hold, or flag mode', 'Tap the number'],
    ['Keys', 'Enter or Space', 'F', 'Enter on the number'],
  ],
  keys: 'Arrow keys move, H gives a hint, N reads the neighbours to a screen reader, and F2 starts a new game.',

  embed: 'Use it in your app',
  embedIntro: 'The game on this page is a React component. This is the code for your settings.',
  storybook: 'See every part in Storybook',
};

/** The words of one language. */
export type Words = typeof en;
