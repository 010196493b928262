import type { Random } from '../board/random.ts';
import { sizeOfMask } from '../solver/directions.ts';
import {
  cellsAround,
  frontierOf,
  MINE,
  queueIfDecisive,
  OPEN,
  OUTSIDE,
  SAFE,
  UNKNOWN,
} from '../solver/field.ts';
import { spend } from '../solver/work.ts';
import type { Trial } from './trial.ts';

/**
 * Moves mines where a trial is stuck, so that it can go on: the unknown cells of one number become all safe or
 * all mines, whichever moves fewer. That may undo an earlier deduction, so the board needs another trial.
 */
export function repair(trial: Trial, random: Random): void {
  const { workspace, field, mined } = trial;
  spend(workspace, 4 * mined.length);
  const numbers = frontierOf(field);
  if (numbers.length === 0) return breakWall(trial, random);
  const number = numbers[random(numbers.length)];
  const cells = cellsAround(field, number, field.unknowns[number]);
  const excess = 2 * field.needs[number] - sizeOfMask(field.unknowns[number]);
  const wanted = excess === 0 ? random(2) : +(excess > 0);
  for (const cell of cells) if (mined[cell] !== wanted) swapAway(trial, cell, cells, random);
}

/** Takes a mine out of the wall that shuts the unknown cells off from every number. */
function breakWall(trial: Trial, random: Random): void {
  const { states, unknowns } = trial.field;
  const wall: number[] = [];
  for (let cell = 0; cell < states.length; cell++)
    if (states[cell] === MINE && unknowns[cell]) wall.push(cell);
  swapAway(trial, wall[random(wall.length)], [], random);
}

/** Swaps a cell with one of the other kind: one that no number touches if there is any, since that undoes nothing. */
function swapAway(trial: Trial, cell: number, kept: number[], random: Random): void {
  const { field, mined, start } = trial;
  const { states, offsets } = field;
  const isUntouched = (other: number): boolean =>
    states[other] === UNKNOWN && offsets.every((offset) => states[other + offset] !== OPEN);
  const isMovable = (other: number): boolean =>
    states[other] !== OUTSIDE && other !== start && !offsets.includes(other - start) && !kept.includes(other);
  for (const isFit of [isUntouched, isMovable]) {
    const other = drawCell(trial, random, (drawn) => mined[drawn] !== mined[cell] && isFit(drawn));
    if (other === undefined) continue;
    flip(trial, cell);
    flip(trial, other);
    return;
  }
}

/** One of the cells that pass the test, each equally likely. */
function drawCell({ mined }: Trial, random: Random, isFit: (cell: number) => boolean): number | undefined {
  for (let draws = 0; draws < 30; draws++) {
    const cell = random(mined.length);
    if (isFit(cell)) return cell;
  }
  const fit: number[] = [];
  for (let cell = 0; cell < mined.length; cell++) if (isFit(cell)) fit.push(cell);
  return fit.length > 0 ? fit[random(fit.length)] : undefined;
}

/** Adds or removes a mine. A decided cell stays decided, as what it has become. */
function flip({ field, mined }: Trial, cell: number): void {
  const { states, needs, offsets } = field;
  const change = mined[cell] ? -1 : 1;
  mined[cell] += change;
  if (states[cell] === UNKNOWN) {
    field.minesLeft += change;
    for (const offset of offsets) {
      needs[cell + offset] += change;
      if (states[cell + offset] === OPEN) queueIfDecisive(field, cell + offset);
    }
    return;
  }
  states[cell] = mined[cell] ? MINE : SAFE;
  const isOther = (other: number): boolean => other !== cell;
  field.safe = field.safe.filter(isOther);
  field.unsettled = field.unsettled.filter(isOther);
  if (!mined[cell]) field.safe.push(cell);
}
