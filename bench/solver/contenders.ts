import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Point } from 'minesweeper-core';
import * as ours from 'minesweeper-core/solver';

/** The functions that are timed. A peer may answer the last two with a promise. */
export interface Solver {
  mineProbabilities: (position: ours.Position) => ArrayLike<number>;
  bestMoves: (position: ours.Position) => Point[] | Promise<Point[]>;
  generateNoGuess: (request: ours.NoGuessRequest) => string[] | Promise<string[]>;
}

/** Our solver, and then the one at `peerPath`. */
export async function loadContenders(peerPath: string | undefined): Promise<Solver[]> {
  if (!peerPath) return [ours];
  const peer: Solver = await import(pathToFileURL(resolve(peerPath)).href);
  return [ours, peer];
}
