import { spawnSync } from 'node:child_process';
import { delimiter } from 'node:path';
import type { BoardSize } from 'minesweeper-core';
import type { Solver } from './contenders.ts';
import { against, cpuMs, ms, quantile, report } from './figures.ts';

interface Case extends BoardSize {
  boards: number;
  peerGoal?: number;
  tathamGoal?: number;
  oursOnly?: boolean;
}

const CASES: Case[] = [
  { width: 30, height: 16, mines: 99, boards: 500, peerGoal: 3, tathamGoal: 1 },
  { width: 30, height: 16, mines: 170, boards: 100, tathamGoal: 1 },
  { width: 100, height: 100, mines: 2000, boards: 20, oursOnly: true },
];
const ROUNDS = 10;

/** Reports the time to make a no-guess board. The start moves about the board, as it does in `sgt-mines`. */
export async function benchNoGuess(contenders: Solver[]): Promise<void> {
  for (const { boards, peerGoal, tathamGoal, oursOnly, ...size } of CASES) {
    const solvers = oursOnly ? contenders.slice(0, 1) : contenders;
    const times = solvers.map((): number[] => []);
    const tatham: number[] = [];
    for (let seed = 0; seed < boards; seed++) {
      const start = { x: (seed * 7) % size.width, y: (seed * 5) % size.height };
      for (const [who, solver] of solvers.entries()) {
        const before = cpuMs();
        await solver.generateNoGuess({ ...size, seed, start });
        times[who].push(cpuMs() - before);
      }
      if (!oursOnly && seed % (boards / ROUNDS) === 0) tatham.push(...timeTatham(size, boards / ROUNDS));
    }
    const [ours, ...peers] = times.map((each) => quantile(each, 0.5));
    report(
      `no-guess, ${size.width} × ${size.height} with ${size.mines}, median of ${boards}`,
      `${ms(ours)} (p99 ${ms(quantile(times[0], 0.99))})`,
      ...peers.map((peer) => against('peer', peer, ours, peerGoal)),
      ...(tatham.length > 0 ? [against('sgt-mines', quantile(tatham, 0.5), ours, tathamGoal)] : []),
    );
  }
}

/** The processor times that Simon Tatham's Mines reports for itself, or none if it is not installed. */
function timeTatham({ width, height, mines }: BoardSize, boards: number): number[] {
  const args = ['--time-generation', '--generate', String(boards), `${width}x${height}n${mines}`];
  const env = { ...process.env, PATH: [process.env.PATH, '/usr/games'].join(delimiter) };
  const { stdout, error } = spawnSync('sgt-mines', args, { env, encoding: 'utf8' });
  return error ? [] : Array.from(stdout.matchAll(/: ([\d.]+)$/gm), ([, seconds]) => 1000 * Number(seconds));
}
