import { checkLayout } from '../board/layout.ts';
import { findStructure, type BoardStructure } from './board-structure.ts';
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

/** The figures of a layout. Throws if it is not one. */
export function boardStats(layout: readonly string[]): BoardStats {
  checkLayout(layout);
  return statsOfStructure(findStructure(layout));
}

/** The figures of a board whose structure is already known. */
export function statsOfStructure(structure: BoardStructure): BoardStats {
  const { bbbv, openings, islands } = structure;
  return {
    bbbv,
    openings: openings.length,
    islands,
    zini: zini(structure, 'greedy'),
    humanZini: zini(structure, 'human'),
  };
}
