import type { Point } from '../board/cells.ts';
import type { Mark } from './actions.ts';

/** What a logged move did. A mark is logged as the mark that it left. */
export type MoveKind = 'reveal' | 'chord' | Mark;

/**
 * The moves that changed the board, two numbers each: the kind with the cell, then the clock's reading.
 * It is kept in blocks, so that adding a move copies one short array and not the whole history.
 */
export interface Log {
  readonly full: readonly (readonly number[])[];
  readonly last: readonly number[];
}

/** A move, and the clock's reading when it was made. */
export type LoggedMove = Point & { timeMs: number } & (
    { type: 'reveal' | 'chord' } | { type: 'mark'; to: Mark }
  );

/** Saves store a kind as its place in this list. */
export const KINDS: readonly MoveKind[] = ['reveal', 'chord', 'flag', 'question', 'covered'];
const BLOCK_LENGTH = 128;
const SIDE_BITS = 10;
const SIDE_MASK = 1023;

export const emptyLog: Log = { full: [], last: [] };

/** The log with one more move. */
export function logMove({ full, last }: Log, kind: MoveKind, x: number, y: number, timeMs: number): Log {
  const code = (((KINDS.indexOf(kind) << SIDE_BITS) | y) << SIDE_BITS) | x;
  if (last.length < BLOCK_LENGTH) return { full, last: [...last, code, timeMs] };
  return { full: [...full, last], last: [code, timeMs] };
}

/** How many moves the log has. */
export function logLength({ full, last }: Log): number {
  return (full.length * BLOCK_LENGTH + last.length) / 2;
}

/** The logged moves from the index `from` on, oldest first. */
export function readLog(log: Log, from = 0): LoggedMove[] {
  const moves: LoggedMove[] = [];
  for (let i = 2 * from; i < 2 * logLength(log); i += 2) {
    const block = log.full[Math.floor(i / BLOCK_LENGTH)] ?? log.last;
    const code = block[i % BLOCK_LENGTH];
    const timeMs = block[(i % BLOCK_LENGTH) + 1];
    moves.push(
      loggedMove(KINDS[code >> (2 * SIDE_BITS)], code & SIDE_MASK, (code >> SIDE_BITS) & SIDE_MASK, timeMs),
    );
  }
  return moves;
}

/** The move of a kind. */
export function loggedMove(kind: MoveKind, x: number, y: number, timeMs: number): LoggedMove {
  const isMark = kind !== 'reveal' && kind !== 'chord';
  return isMark ? { type: 'mark', x, y, to: kind, timeMs } : { type: kind, x, y, timeMs };
}

/** The kind of a move. */
export function kindOf(move: LoggedMove): MoveKind {
  return move.type === 'mark' ? move.to : move.type;
}

/** Whether two moves are of one kind and on one cell, whenever they were made. */
export function isSameMove(a: LoggedMove, b: LoggedMove | undefined): boolean {
  return b !== undefined && a.x === b.x && a.y === b.y && kindOf(a) === kindOf(b);
}
