// The calls of the solver that the replay parts make. Its code loads with the first of them.
import type { Replay, Review } from 'minesweeper-core/replay';
import type { Hint, Position } from 'minesweeper-core/solver';
import type { WorkControl } from '../worker/slices.ts';

const load = (): Promise<typeof import('../worker/review.ts')> => import('../worker/review.ts');

export async function reviewOf(replay: Replay, control: WorkControl): Promise<Review> {
  return (await load()).analyse('reviewGame', replay, control);
}

export async function risksOf(position: Position, control: WorkControl): Promise<Float64Array> {
  return (await load()).analyse('mineProbabilities', position, control);
}

export async function hintOf(position: Position, control: WorkControl): Promise<Hint> {
  return (await load()).analyse('findHint', position, control);
}
