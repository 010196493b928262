import { minesOf } from '../board/layout.ts';
import type { Rows } from '../board/rows.ts';

/** The base64url alphabet. */
export const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
/** A character holds five bits of a number. */
export const BASE = 32;

/**
 * Writes whole numbers from 0 as varints in the base64url alphabet, which is safe in JSON and in a URL. Each
 * character holds five bits, lowest first, and has its sixth bit set unless it is a number's last. Stored saves
 * depend on this encoding.
 */
export function encodeVarints(numbers: readonly number[]): string {
  const digits: string[] = [];
  for (let rest of numbers) {
    for (; rest >= BASE; rest = Math.floor(rest / BASE)) digits.push(DIGITS[BASE + (rest % BASE)]);
    digits.push(DIGITS[rest]);
  }
  return digits.join('');
}

/** Zigzag encoding maps 0, −1, 1, −2 to 0, 1, 2, 3, so that a small difference of either sign is a short varint. */
export function encodeZigzag(difference: number): number {
  return difference < 0 ? -2 * difference - 1 : 2 * difference;
}

/** Writes a layout or an uncovered board as one varint a mine: the number of safe cells since the last mine. */
export function encodeMines(board: Rows): string {
  return encodeVarints(minesOf(board).map((mine, i, mines) => mine - (mines[i - 1] ?? -1) - 1));
}
