import { invalid, MinesweeperError } from '../board/errors.ts';
import { uncover } from '../board/layout.ts';
import { checkRange, type BoardSize } from '../board/size.ts';
import { BASE, DIGITS } from './varints.ts';

/** Reads the varints of the field `name`, which must hold exactly `count` of them. */
export function decodeVarints(name: string, text: string, count: number): number[] {
  const numbers: number[] = [];
  let value = 0;
  let weight = 1;
  for (let i = 0; i < text.length && numbers.length <= count; i++) {
    const digit = DIGITS.indexOf(text[i]);
    value += (digit % BASE) * weight;
    if (digit < 0 || !Number.isSafeInteger(value)) {
      throw invalid('damaged-save', `${name}[${i}]`, 'part of a packed number', text[i]);
    }
    weight *= BASE;
    if (digit < BASE) {
      numbers.push(value);
      value = 0;
      weight = 1;
    }
  }
  if (numbers.length === count && weight === 1) return numbers;
  throw new MinesweeperError('damaged-save', `${name} must hold exactly ${count} numbers.`);
}

/** Undoes `encodeZigzag`. */
export function decodeZigzag(encoded: number): number {
  return encoded % 2 ? -(encoded + 1) / 2 : encoded / 2;
}

/** Reads what `encodeMines` wrote, as an uncovered board. */
export function decodeMines({ width, height, mines }: BoardSize, text: string): string[] {
  let cell = -1;
  const cells = decodeVarints('layout', text, mines).map((gap) => (cell += gap + 1));
  checkRange('damaged-save', 'the cell of the last mine', cell, -1, width * height - 1);
  return uncover(width, height, cells);
}
