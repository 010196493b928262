import { invalid, type ErrorCode } from './errors.ts';

/** A board's columns, rows and mines. */
export interface BoardSize {
  width: number;
  height: number;
  mines: number;
}

/** The name of a standard level. */
export type Level = 'beginner' | 'intermediate' | 'expert';

/** A standard level, or a size of your own. */
export type Difficulty = Level | BoardSize;

/** The sizes of the standard levels. */
export const levels: Readonly<Record<Level, Readonly<BoardSize>>> = {
  beginner: { width: 9, height: 9, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
};

/** The most columns, and the most rows, that a board may have. */
export const MAX_SIDE = 1000;

/** The most cells that a board may have for probabilities, best moves and no-guess dealing. */
export const MAX_SOLVER_CELLS = 10_000;

/** The size that a difficulty stands for, checked against the limits. */
export function sizeOf(difficulty: Difficulty): BoardSize {
  if (typeof difficulty === 'string' && Object.hasOwn(levels, difficulty)) return { ...levels[difficulty] };
  if (difficulty && typeof difficulty === 'object') return checkSize(difficulty);
  const allowed = '"beginner", "intermediate", "expert" or { width, height, mines }';
  throw invalid('invalid-option', 'difficulty', allowed, difficulty);
}

/** A copy of the size, if it is within the limits. */
export function checkSize({ width, height, mines }: BoardSize): BoardSize {
  checkRange('invalid-size', 'width', width, 1, MAX_SIDE);
  checkRange('invalid-size', 'height', height, 1, MAX_SIDE);
  checkRange('invalid-mines', 'mines', mines, 0, width * height - 1);
  return { width, height, mines };
}

/** Throws unless the value is a whole number from `min` to `max`. */
export function checkRange(code: ErrorCode, name: string, value: number, min: number, max: number): void {
  if (!Number.isInteger(value) || value < min || value > max) {
    throw invalid(code, name, `a whole number from ${min} to ${max}`, value);
  }
}
