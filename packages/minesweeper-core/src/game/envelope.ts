import { hashJson } from '../board/hash.ts';
import { checkRange } from '../board/size.ts';

/** The most bytes that a file, and the most characters that a save, may have. */
export const MAX_FILE_SIZE = 32_000_000;

/** The most moves that a save, and the most events that a replay, may have. */
export const MAX_EVENTS = 1_000_000;

/** What is stored in an envelope. */
export type Content = 'game' | 'replay';

/** The fields to store. One that is `undefined` is left out. */
export type FieldValues = Record<string, string | number | boolean | undefined>;

/**
 * One line of JSON: what it is, the version, the fields, and a checksum that gives away any damage.
 * The version is 1, which every release reads, unless the fields name a later one.
 */
export function seal(content: Content, fields: FieldValues): string {
  const entries = Object.entries({ format: `minesweeper-${content}`, version: 1, ...fields });
  const given = new Map(entries.filter(([, value]) => value !== undefined));
  return JSON.stringify({ ...Object.fromEntries(given), checksum: checksum(given) });
}

/** Returns a number of moves or of events if it is within the limit, and throws otherwise. */
export function checkCount(name: string, count: number): number {
  checkRange(count > MAX_EVENTS ? 'too-large' : 'damaged-save', name, count, 0, MAX_EVENTS);
  return count;
}

/** A hash of the fields by name, so that a JSON tool may indent or sort them. */
export function checksum(values: Map<string, unknown>): number {
  return hashJson([...values].toSorted(([a], [b]) => (a < b ? -1 : 1)));
}
