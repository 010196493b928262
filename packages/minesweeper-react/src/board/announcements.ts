import type { GameStatus } from 'minesweeper-core';
import type { GameLabels } from '../locales/game.ts';
import { stateOf } from './cell-state.ts';

/** What a board shows at one moment. */
export interface Moment {
  rows: readonly string[];
  status?: GameStatus;
  gameKey?: string;
}

/** What a character of a view shows, in words. */
export function describeCell(cell: string, labels: GameLabels): string {
  return labels.shows(stateOf(cell), Number(cell) || 0);
}

/** One short sentence on what happened between two moments, or an empty one. */
export function describeChange(before: Moment, after: Moment, labels: GameLabels): string {
  const { status } = after;
  const isNew = after.gameKey !== before.gameKey;
  if (status && status !== 'ready' && status !== 'playing') {
    return isNew || status !== before.status ? labels[status] : '';
  }
  if (isNew) return labels.newGame;
  if (before.status === 'paused') return labels.resumed;
  if (before.status === 'won' || before.status === 'lost') return labels.undone;

  let opened = 0;
  let lastOpened = '';
  let other = '';
  after.rows.forEach((row, y) => {
    const old = before.rows[y] ?? row;
    if (old === row) return;
    for (let x = 0; x < row.length; x++) {
      if (row[x] === old[x]) continue;
      if (stateOf(row[x]) === 'open') {
        opened++;
        lastOpened = row[x];
      } else if (stateOf(old[x]) === 'open') other = labels.undone;
      else other ||= { F: labels.flagged, '?': labels.questioned }[row[x]] ?? labels.unmarked;
    }
  });
  if (opened === 1) return labels.openedOne(describeCell(lastOpened, labels));
  return opened > 1 ? labels.opened(opened) : other;
}

/** The cells around one cell, in words. */
export function describeNeighbours(
  rows: readonly string[],
  x: number,
  y: number,
  labels: GameLabels,
): string {
  const block = [y - 1, y, y + 1].flatMap((row) => [x - 1, x, x + 1].map((column) => rows[row]?.[column]));
  return labels.neighbours(block.toSpliced(4, 1).map((cell) => cell && describeCell(cell, labels)));
}
