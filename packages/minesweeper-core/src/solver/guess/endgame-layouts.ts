import { sizeOfMask } from '../directions.ts';
import { cellsAround, OPEN, type Field } from '../field.ts';
import { pauseAfter, spend, type Steps, type Work } from '../work.ts';

/** What a mined cell shows in a list of layouts. */
export const EXPLODES = 9;

/** Unknown cells that no other unknown cell touches or shares a number with. */
export interface Endgame {
  cells: number[];
  mines: number;
  /** How many ways there are to put those mines in them. */
  layouts: number;
}

/**
 * Lists an endgame's layouts by backtracking. The place `layouts * index + layout` holds what the cell of that
 * index would show: the number of unknown mines around it, or EXPLODES.
 */
export function* listLayouts(
  work: Work,
  field: Field,
  { cells, mines, layouts }: Endgame,
): Steps<Uint8Array> {
  const shown = new Uint8Array(layouts * cells.length);
  const needs = field.needs.slice();
  const rooms = new Uint8Array(needs.length);
  const numbers = cells.map((cell) =>
    cellsAround(field, cell).filter((other) => field.states[other] === OPEN),
  );
  for (const number of numbers.flat()) rooms[number] = sizeOfMask(field.unknowns[number]);
  const touched = cells.map((cell) =>
    cellsAround(field, cell, field.unknowns[cell]).map((other) => cells.indexOf(other)),
  );
  const minesAround = new Uint8Array(cells.length);
  const mined = new Uint8Array(cells.length);
  let listed = 0;

  function place(index: number, change: number): void {
    mined[index] += change;
    for (const number of numbers[index]) needs[number] -= change;
    for (const other of touched[index]) minesAround[other] += change;
  }

  function fill(index: number, left: number): void {
    spend(work, 8);
    if (index === cells.length) {
      for (let at = 0; at < index; at++)
        shown[layouts * at + listed] = mined[at] ? EXPLODES : minesAround[at];
      listed++;
      return;
    }
    let canBeMine = left > 0;
    let canBeSafe = left < cells.length - index;
    for (const number of numbers[index]) {
      canBeMine &&= needs[number] > 0;
      canBeSafe &&= needs[number] < rooms[number];
      rooms[number]--;
    }
    if (canBeSafe) fill(index + 1, left);
    if (canBeMine) {
      place(index, 1);
      fill(index + 1, left - 1);
      place(index, -1);
    }
    for (const number of numbers[index]) rooms[number]++;
  }

  fill(0, mines);
  if (pauseAfter(work, shown.length)) yield;
  return shown;
}
