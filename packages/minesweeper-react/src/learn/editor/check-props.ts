import { MAX_SIDE, type MinesweeperError } from 'minesweeper-core';
import type { Position } from 'minesweeper-core/solver';
import { badProp, badType } from '../../parts/bad-props.ts';

/** The error for a prop that is given, and is not a position. Numbers that contradict each other are no error here. */
export function badPosition(name: string, position: Position | undefined): MinesweeperError | undefined {
  if (position === undefined) return undefined;
  if (typeof position !== 'object' || position === null || Array.isArray(position))
    return badProp(name, '{ width, height, mines, rows }', position);
  const { width, height, mines, rows, flagsAreMines } = position;
  return (
    badNumber(`${name}.width`, width, 1, MAX_SIDE) ??
    badNumber(`${name}.height`, height, 1, MAX_SIDE) ??
    badNumber(`${name}.mines`, mines, 0, width * height - 1) ??
    badRows(`${name}.rows`, rows, width, height) ??
    badType('boolean', { [`${name}.flagsAreMines`]: flagsAreMines })
  );
}

function badNumber(name: string, value: number, min: number, max: number): MinesweeperError | undefined {
  const isInRange = Number.isInteger(value) && value >= min && value <= max;
  return isInRange ? undefined : badProp(name, `a whole number from ${min} to ${max}`, value);
}

function badRows(
  name: string,
  rows: readonly string[],
  width: number,
  height: number,
): MinesweeperError | undefined {
  if (!Array.isArray(rows)) return badProp(name, 'an array of strings', rows);
  if (rows.length !== height) return badProp(`${name}.length`, `${height} like the height`, rows.length);
  const y = rows.findIndex(
    (row) => typeof row !== 'string' || row.length !== width || /[^0-8.F?*X!]/.test(row),
  );
  return y < 0
    ? undefined
    : badProp(`${name}[${y}]`, `${width} cells, each a digit from 0 to 8 or one of .F?*X!`, rows[y]);
}
