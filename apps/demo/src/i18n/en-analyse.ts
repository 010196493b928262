import type { MinesweeperError } from 'minesweeper-core';
import { count } from './en.ts';

/** The words of the analysis board, in English. The editor's own words come with the package. */
export const enAnalyse = {
  sources: 'Position',
  paste: 'Paste',
  myGame: 'My game',
  myBoard: 'Other board',
  copyPosition: 'Copy',

  pasteLabel: 'A board as text',
  pasteHelp:
    'One line a row: 0 to 8 for numbers, a dot for a covered cell and F for a flag. Emoji boards and links work too.',
  read: 'Read the board',
  nothingPasted: 'Paste or type a board first.',
  noPictures: 'A picture cannot be read. Paste the board as text, or paint it.',
  pasteFailed: ({ code, message }: MinesweeperError): string =>
    code === 'unknown-format' ? 'This text is not a board.' : message,
  readPosition: (size: string): string => `Opened a position of ${size}.`,
  readLayout: 'This is a whole board, so its mines show as flags.',
  playLayout: 'Play it',

  totalWanted: (width: number, height: number): string =>
    `How many mines does this ${width} × ${height} position have in all, flagged ones included? Its text does not say.`,
  badTotal: (most: number): string => `The mine total must be a whole number from 0 to ${count(most)}.`,

  positionLink: 'Link to this position',
  positionText: 'This position as text',
  noPositionLink: 'This position is too large for a link, and does not survive a reload. Copy it as text.',

  gameCounts: 'You have not finished this game. If you analyse it, it counts as assisted and sets no record.',
  dailyCounts:
    'If you analyse the daily board, this game counts as assisted: it sets no record, and adds nothing to your streak.',
  analyseGame: 'Analyse my game',
  otherBoard: 'Analyse another board',
};

export type AnalyseWords = typeof enAnalyse;
