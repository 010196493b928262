import { reviewGameInSteps } from 'minesweeper-core/replay';
import { inSteps } from 'minesweeper-core/solver';

/** The long work of a review. */
export const tasks = { ...inSteps, reviewGame: reviewGameInSteps };
