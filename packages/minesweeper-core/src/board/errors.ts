/** Why a call failed. Later releases may add codes. */
export type ErrorCode =
  | 'damaged-save'
  | 'newer-version'
  | 'damaged-file'
  | 'unknown-format'
  | 'unsupported-file'
  | 'mines-unknown'
  | 'too-large'
  | 'cannot-express'
  | 'solver-unavailable'
  | 'storage-unavailable'
  | 'invalid-option'
  | 'invalid-size'
  | 'invalid-mines'
  | 'invalid-layout'
  | 'invalid-action'
  | 'invalid-position'
  | 'impossible-position'
  | 'over-budget'
  | 'no-guess-failed';

/** The one error that this library throws. Its message names the value and what is allowed. */
export class MinesweeperError extends Error {
  override readonly name = 'MinesweeperError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** An error that reads "width must be a whole number from 1 to 1000, but is 0." */
export function invalid(code: ErrorCode, name: string, allowed: string, value: unknown): MinesweeperError {
  return new MinesweeperError(code, `${name} must be ${allowed}, but is ${describe(value)}.`);
}

/** Returns the value if it is one of the choices, and throws otherwise. */
export function checkChoice<T>(code: ErrorCode, name: string, choices: readonly T[], value: T): T {
  if (choices.includes(value)) return value;
  throw invalid(code, name, `one of ${choices.map(describe).join(', ')}`, value);
}

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (Array.isArray(value)) return 'an array';
  return Object(value) === value ? 'an object' : String(value);
}
