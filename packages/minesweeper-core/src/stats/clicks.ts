import { isOpen, type Rows } from '../board/rows.ts';
import type { LoggedMove } from '../game/log.ts';
import type { Scene } from '../replay/replay-state.ts';
import { BORDER, cellOf, LONE, MINE, pointOf, ZERO, type Survey } from './board-structure.ts';

/** What a player has done so far. */
export interface Tally {
  /** The 3BV of the part that is cleared. */
  readonly solvedBbbv: number;
  readonly leftClicks: number;
  readonly rightClicks: number;
  readonly chordClicks: number;
  /** Reveals of safe cells, first flags on mines, and chords that opened something. */
  readonly effectiveClicks: number;
  /** No mine was flagged. */
  readonly noFlags: boolean;
}

export const emptyTally: Tally = {
  solvedBbbv: 0,
  leftClicks: 0,
  rightClicks: 0,
  chordClicks: 0,
  effectiveClicks: 0,
  noFlags: true,
};

/** A counter that takes each scene of a replay in turn, and gives the tally after it. */
export function createCounter(survey: Survey): (scene: Scene) => Tally {
  const { kinds, around, openingOf } = survey;
  /** Safe cells that have been open, and mines that have been flagged. */
  const isCounted = survey.given.slice();
  const coveredIn = survey.openings.map((cells) => cells.filter((cell) => !isCounted[cell]).length);
  let tally = emptyTally;

  /** The 3BV that a newly open cell completes: itself if lone, else each opening that it was the last of. */
  function solve(cell: number): number {
    if (kinds[cell] === LONE) return 1;
    const zeros =
      kinds[cell] === ZERO
        ? [cell]
        : around.map((step) => cell + step).filter((next) => kinds[next] === ZERO);
    const openings = zeros.map((zero) => openingOf[zero]);
    return openings.filter((opening, i) => openings.indexOf(opening) === i && --coveredIn[opening] === 0)
      .length;
  }

  /** Follows what a move opened outwards from its cell, so that it costs no more than the move did. */
  function solvedBy(move: LoggedMove, rows: Rows): number {
    const start = cellOf(survey, move);
    const pending = [start, ...around.map((step) => start + step)];
    let solved = 0;
    for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
      if (isCounted[cell] || kinds[cell] === BORDER) continue;
      const { x, y } = pointOf(survey, cell);
      if (!isOpen(rows[y][x])) continue;
      isCounted[cell] = 1;
      solved += solve(cell);
      if (kinds[cell] === ZERO)
        for (const step of around) if (!isCounted[cell + step]) pending.push(cell + step);
    }
    return solved;
  }

  function isFirstFlagOnMine(move: LoggedMove): boolean {
    const cell = cellOf(survey, move);
    if (move.type !== 'mark' || move.to !== 'flag' || kinds[cell] !== MINE || isCounted[cell]) return false;
    isCounted[cell] = 1;
    return true;
  }

  return ({ click, move, game: { view } }) => {
    if (!click) return tally;
    const flagsMine = move !== undefined && isFirstFlagOnMine(move);
    const opens = move !== undefined && move.type !== 'mark';
    const isEffective = flagsMine || (opens && (move.type === 'chord' || view.status !== 'lost'));
    tally = {
      solvedBbbv: tally.solvedBbbv + (opens ? solvedBy(move, view.rows) : 0),
      leftClicks: tally.leftClicks + Number(click === 'left'),
      rightClicks: tally.rightClicks + Number(click === 'right'),
      chordClicks: tally.chordClicks + Number(click === 'chord'),
      effectiveClicks: tally.effectiveClicks + Number(isEffective),
      noFlags: tally.noFlags && !flagsMine,
    };
    return tally;
  };
}
