// The layouts of Minesweeper X (MBF) and of Arbiter (ABF), which are the same.
import { MinesweeperError } from '../board/errors.ts';
import { checkLayout, minesOf } from '../board/layout.ts';
import { readBytes, readMines, readSize } from './bytes.ts';

const MAX_MBF_SIDE = 255;

/** Whether the file is as long as its count of mines says. */
function isMbf(bytes: Uint8Array): boolean {
  return bytes.length === 4 + 2 * (bytes[2] * 256 + bytes[3]);
}

/** Reads an MBF or ABF file. */
export function readMbf(bytes: Uint8Array): string[] {
  const reader = readBytes('MBF', bytes);
  const size = readSize(reader);
  if (isMbf(bytes)) return readMines(reader, size, 0);
  throw reader.error(
    `${size.mines} mines take ${4 + 2 * size.mines} bytes, but the file has ${bytes.length}`,
  );
}

/** The bytes of a text of hex pairs, which is how web tools pass these layouts around. */
export function bytesOfHex(text: string): Uint8Array | undefined {
  const pairs = text.trim().split(/\s+/, 2 * 2 ** 16 + 4);
  if (pairs.length < 4 || pairs[0] === '00' || !pairs.every((pair) => /^[\da-f]{2}$/i.test(pair)))
    return undefined;
  const bytes = Uint8Array.from(pairs, (pair) => parseInt(pair, 16));
  // With one pair a line, it may as well be a typed board of two columns.
  return /\S[ \t]+\S/.test(text) || (isMbf(bytes) && bytes.length > 4) ? bytes : undefined;
}

/** A layout as an MBF file. Throws `cannot-express` if a side is over 255. */
export function writeMbf(layout: readonly string[]): Uint8Array<ArrayBuffer> {
  const { width, height, mines } = checkLayout(layout);
  if (width > MAX_MBF_SIDE || height > MAX_MBF_SIDE) {
    const message = `MBF holds boards up to ${MAX_MBF_SIDE} × ${MAX_MBF_SIDE}, but this one is ${width} × ${height}.`;
    throw new MinesweeperError('cannot-express', message);
  }
  const places = minesOf(layout).flatMap((mine) => [mine % width, Math.floor(mine / width)]);
  return Uint8Array.from([width, height, mines >> 8, mines & 255].concat(places));
}
