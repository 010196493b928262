import { isOnBoard } from '../board/cells.ts';
import { rowsFromCodes } from '../board/rows.ts';
import type { BoardSize } from '../board/size.ts';
import { checkFileSize, fileError, type Source } from './source.ts';

/** Reads a binary file from front to back. Numbers are big-endian, and reading past the end throws. */
export interface ByteReader extends Source {
  offset: number;
  /** How many bytes are still to be read. */
  left(): number;
  /** An unsigned number of one to four bytes. */
  uint(length: number): number;
  int16(): number;
  take(length: number): Uint8Array;
  /** Bytes that follow their own length, itself of `lengthBytes` bytes. */
  counted(lengthBytes: number): Uint8Array;
  /** Bytes that are ended by a zero. */
  terminated(): Uint8Array;
}

const SAFE = 46;
const MINE = 42;

/** A reader at the first byte. Its errors point at the value that was read last. */
export function readBytes(format: string, bytes: Uint8Array, part = 'the file'): ByteReader {
  let lastRead = 0;

  function advance(length: number): number {
    const isPastEnd = reader.offset + length > bytes.length;
    lastRead = isPastEnd ? bytes.length : reader.offset;
    if (isPastEnd) throw reader.error(`${part} ends early`);
    reader.offset += length;
    return lastRead;
  }

  const reader: ByteReader = {
    offset: 0,
    left: () => bytes.length - reader.offset,
    error: (cause, code) => fileError(format, `byte ${lastRead}`, cause, code),
    uint(length) {
      let value = 0;
      for (let i = advance(length); i < reader.offset; i++) value = value * 256 + bytes[i];
      return value;
    },
    int16: () => (reader.uint(2) << 16) >> 16,
    take: (length) => bytes.subarray(advance(length), reader.offset),
    counted: (lengthBytes) => reader.take(reader.uint(lengthBytes)),
    terminated() {
      const end = bytes.indexOf(0, reader.offset);
      return reader.take((end < 0 ? bytes.length : end) + 1 - reader.offset).subarray(0, -1);
    },
  };
  return reader;
}

/** Reads a byte of width, a byte of height and two bytes of mines. */
export function readSize(reader: ByteReader): BoardSize {
  return checkFileSize(reader, { width: reader.uint(1), height: reader.uint(1), mines: reader.uint(2) });
}

/** Reads a layout that is stored as two bytes a mine, with the first column and row numbered `base`. */
export function readMines(
  reader: ByteReader,
  size: BoardSize,
  base: 0 | 1,
  first: 'column' | 'row' = 'column',
): string[] {
  const codes = new Uint8Array(size.width * size.height).fill(SAFE);
  for (let mine = 1; mine <= size.mines; mine++) {
    const [a, b] = reader.take(2);
    const [x, y] = first === 'column' ? [a - base, b - base] : [b - base, a - base];
    const name = `mine ${mine}, at row ${y + 1}, column ${x + 1},`;
    if (!isOnBoard(size, { x, y }))
      throw reader.error(`${name} is off the ${size.width} × ${size.height} board`);
    if (codes[y * size.width + x] === MINE) throw reader.error(`${name} is listed twice`);
    codes[y * size.width + x] = MINE;
  }
  return rowsFromCodes(codes, size.width);
}

/** Whether a mode of EVF or RMV gave the player help. Refuses the modes that play by other rules. */
export function isAssistedMode(source: Source, mode: number): boolean {
  if (mode > 10) throw source.error(`mode ${mode} plays by other rules`, 'unsupported-file');
  return mode === 1 || mode === 2;
}
