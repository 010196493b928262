import { generateNoGuessInSteps, type NoGuessRequest } from './generate/no-guess.ts';
import { bestMovesInSteps } from './solver/deduce/best-moves.ts';
import type { BestMove } from './solver/guess/guess.ts';
import { findHintInSteps, type Hint } from './solver/deduce/hint.ts';
import type { Position } from './solver/position.ts';
import { mineProbabilitiesInSteps } from './solver/count/probabilities.ts';
import { finish, type SolverOptions } from './solver/work.ts';

export type { HintKind } from './solver/deduce/hint.ts';
export type { Steps } from './solver/work.ts';
export type { BestMove, Hint, NoGuessRequest, Position, SolverOptions };

/** Each cell's exact chance of being a mine, row by row. It is 0 or 1 only where that is proven. */
export function mineProbabilities(position: Position, options?: SolverOptions): Float64Array {
  return finish(mineProbabilitiesInSteps(position, options));
}

/** The covered cells that are proven safe, or else the one guess most likely to win the game. */
export function bestMoves(position: Position, options?: SolverOptions): BestMove[] {
  return finish(bestMovesInSteps(position, options));
}

/** The easiest deduction that the player has yet to make, or else the best guess. */
export function findHint(position: Position, options?: SolverOptions): Hint {
  return finish(findHintInSteps(position, options));
}

/** A layout that logic alone clears from the start cell, which is an opening. */
export function generateNoGuess(request: NoGuessRequest, options?: SolverOptions): string[] {
  return finish(generateNoGuessInSteps(request, options));
}

/** The same four calls as generators that pause every few milliseconds, and may be dropped at any pause. */
export const inSteps = {
  mineProbabilities: mineProbabilitiesInSteps,
  bestMoves: bestMovesInSteps,
  findHint: findHintInSteps,
  generateNoGuess: generateNoGuessInSteps,
};
