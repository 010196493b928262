import { gameReducer, type GameState } from 'minesweeper-core';
import { explainMistake } from 'minesweeper-core/solver';
import { nameCell } from './command.ts';
import { describeHint } from './hint.ts';

/** The lines that tell of the last move of a fair or strict game, if it was a guess that the player should hear of. */
export function describeGuess(game: GameState): string[] {
  const { guess, status } = game.view;
  if (guess?.grade === 'forcedGuess') return ['That guess was forced, so it was safe.'];
  if (guess?.grade === 'notGraded') return ['The solver could not check that move, so it was left to luck.'];
  if (!guess || status !== 'lost') return [];

  const { safe, hint } = explainMistake(gameReducer(game, { type: 'undo' }).view, guess);
  const reason = hint ? [describeHint(hint)] : [];
  if (guess.grade === 'needlessGuess') return ['There was no need to guess.', ...reason];
  const instead = safe.slice(0, 1).map((cell) => `A safe cell was at ${nameCell(cell)}.`);
  return ['The numbers showed a mine there.', ...reason, ...instead];
}
