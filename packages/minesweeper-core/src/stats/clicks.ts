import { isOpen, type Rows } from '../board/rows.ts';
import type { LoggedMove } from '../game/log.ts';
import type { GameState } from '../game/state.ts';
import type { MouseStep } from '../mouse/machine.ts';
import { BORDER, cellOf, LONE, MINE, pointOf, ZERO, type BoardStructure } from './board-structure.ts';

/** A player's clicks so far, and the 3BV that they solved. */
export interface ClickCounts {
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

/** What came of one event of the player's input. */
export interface InputOutcome {
  readonly game: GameState;
  /** The click that the event counts as. */
  readonly click?: MouseStep['click'];
  /** The move that the event made, if it changed the board. */
  readonly move?: LoggedMove;
}

export const noClicks: ClickCounts = {
  solvedBbbv: 0,
  leftClicks: 0,
  rightClicks: 0,
  chordClicks: 0,
  effectiveClicks: 0,
  noFlags: true,
};

/** Makes a function that takes the outcome of each event in turn, and gives the counts after it. */
export function createClickCounter(structure: BoardStructure): (outcome: InputOutcome) => ClickCounts {
  const { kinds, around, openingOf } = structure;
  /** Holds 1 for each safe cell that has been open, and for each mine that has been flagged. */
  const isCounted = structure.given.slice();
  const coveredIn = structure.openings.map((cells) => cells.filter((cell) => !isCounted[cell]).length);
  let counts = noClicks;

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
    const start = cellOf(structure, move);
    const pending = [start, ...around.map((step) => start + step)];
    let solved = 0;
    for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
      if (isCounted[cell] || kinds[cell] === BORDER) continue;
      const { x, y } = pointOf(structure, cell);
      if (!isOpen(rows[y][x])) continue;
      isCounted[cell] = 1;
      solved += solve(cell);
      if (kinds[cell] === ZERO)
        for (const step of around) if (!isCounted[cell + step]) pending.push(cell + step);
    }
    return solved;
  }

  function isFirstFlagOnMine(move: LoggedMove): boolean {
    const cell = cellOf(structure, move);
    if (move.type !== 'mark' || move.to !== 'flag' || kinds[cell] !== MINE || isCounted[cell]) return false;
    isCounted[cell] = 1;
    return true;
  }

  return ({ click, move, game: { view } }) => {
    if (!click) return counts;
    const flagsMine = move !== undefined && isFirstFlagOnMine(move);
    const opens = move !== undefined && move.type !== 'mark';
    const isEffective = flagsMine || (opens && (move.type === 'chord' || view.status !== 'lost'));
    counts = {
      solvedBbbv: counts.solvedBbbv + (opens ? solvedBy(move, view.rows) : 0),
      leftClicks: counts.leftClicks + Number(click === 'left'),
      rightClicks: counts.rightClicks + Number(click === 'right'),
      chordClicks: counts.chordClicks + Number(click === 'chord'),
      effectiveClicks: counts.effectiveClicks + Number(isEffective),
      noFlags: counts.noFlags && !flagsMine,
    };
    return counts;
  };
}
