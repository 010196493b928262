import { DIRECTIONS, sizeOfMask, squareAround } from '../directions.ts';
import { decideAround, OPEN, type Field } from '../field.ts';

/**
 * Two numbers that share cells, where the first needs as many more mines than the second as it has cells of
 * its own. Those are mines, and the second's own cells are safe. Every deduction from two numbers is one.
 */
export interface Pair {
  first: number;
  second: number;
  /** A mask around the first number. */
  mines: number;
  /** A mask around the second number. */
  safe: number;
}

/** The places of a second number, each with the mask of the first's neighbours that it touches. */
const PARTNERS = squareAround(2).map(({ x, y }) => {
  const touches = DIRECTIONS.map((way) => Math.max(Math.abs(way.x - x), Math.abs(way.y - y)) === 1);
  return { x, y, shared: touches.reduce((mask, isShared, direction) => mask | (+isShared << direction), 0) };
});

/** A pair that starts with this number, decides a cell, and passes the test. */
export function findPair(field: Field, first: number, isWanted?: (pair: Pair) => boolean): Pair | undefined {
  const { width, states, needs, unknowns } = field;
  const around = unknowns[first];
  for (let place = 0; around !== 0 && place < PARTNERS.length; place++) {
    const { x, y, shared } = PARTNERS[place];
    const second = first + y * (width + 2) + x;
    if ((around & shared) === 0 || states[second] !== OPEN) continue;
    const mines = around & ~shared;
    if (needs[first] - needs[second] !== sizeOfMask(mines)) continue;
    const safe = unknowns[second] & ~PARTNERS[PARTNERS.length - 1 - place].shared;
    if ((mines | safe) === 0) continue;
    const pair = { first, second, mines, safe };
    if (!isWanted || isWanted(pair)) return pair;
  }
  return undefined;
}

/** Decides the cells of a pair that starts with this number, and tells whether there was one. */
export function decideByPair(field: Field, first: number): boolean {
  const pair = findPair(field, first);
  if (!pair) return false;
  decideAround(field, first, pair.mines, true);
  decideAround(field, pair.second, pair.safe, false);
  return true;
}
