import { invalid, MinesweeperError } from '../board/errors.ts';
import { minesOf, uncover } from '../board/layout.ts';
import type { Rows } from '../board/rows.ts';
import { checkRange, type BoardSize } from '../board/size.ts';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const BASE = 32;

/**
 * Whole numbers from 0 as text that is safe in JSON and in a URL: five bits a character, lowest first, with
 * the sixth bit set on all but a number's last character. Stored saves depend on it.
 */
export function pack(numbers: readonly number[]): string {
  const digits: string[] = [];
  for (let rest of numbers) {
    for (; rest >= BASE; rest = Math.floor(rest / BASE)) digits.push(DIGITS[BASE + (rest % BASE)]);
    digits.push(DIGITS[rest]);
  }
  return digits.join('');
}

/** The numbers of a packed field, which must hold exactly `count` of them. */
export function unpack(name: string, text: string, count: number): number[] {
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

/** Makes a small difference of either sign a small number from 0: 0, −1, 1, −2 become 0, 1, 2, 3. */
export function fold(difference: number): number {
  return difference < 0 ? -2 * difference - 1 : 2 * difference;
}

/** Undoes `fold`. */
export function unfold(folded: number): number {
  return folded % 2 ? -(folded + 1) / 2 : folded / 2;
}

/** A layout or an uncovered board as the number of safe cells before each mine, packed. */
export function packMines(board: Rows): string {
  return pack(minesOf(board).map((mine, i, mines) => mine - (mines[i - 1] ?? -1) - 1));
}

/** The uncovered board of packed mines. */
export function unpackMines({ width, height, mines }: BoardSize, text: string): string[] {
  let cell = -1;
  const cells = unpack('layout', text, mines).map((gap) => (cell += gap + 1));
  checkRange('damaged-save', 'the cell of the last mine', cell, -1, width * height - 1);
  return uncover(width, height, cells);
}
