// The calls of the solver that the replay parts make. Its code loads with the first of them.
import type { Point } from 'minesweeper-core';
import type { GameStats, Replay, Review } from 'minesweeper-core/replay';
import type { Contradiction, Hint, Position } from 'minesweeper-core/solver';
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

export async function statsOf(replay: Replay, control: WorkControl): Promise<GameStats> {
  return (await load()).analyse('replayStats', replay, control);
}

export async function reasonFor(
  question: { position: Position; cell: Point },
  control: WorkControl,
): Promise<Hint | undefined> {
  return (await load()).analyse('explainCell', question, control);
}

export async function contradictionIn(
  position: Position,
  control: WorkControl,
): Promise<Contradiction | undefined> {
  return (await load()).analyse('findContradiction', position, control);
}
