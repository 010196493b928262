import { MinesweeperError } from '../board/errors.ts';

/** The code and the message of the `MinesweeperError` that a call throws. Any other error goes on up. */
export function failureOf(call: () => unknown): string | undefined {
  try {
    call();
    return undefined;
  } catch (error) {
    if (error instanceof MinesweeperError) return `${error.code}: ${error.message}`;
    throw error;
  }
}
