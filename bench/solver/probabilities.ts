import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { levels, type BoardSize } from 'minesweeper-core';
import type { Position } from 'minesweeper-core/solver';
import type { Solver } from './contenders.ts';
import { against, cpuMs, mean, ms, quantile, report } from './figures.ts';
import { MODES, playGame } from './games.ts';

const ROUNDS = 5;
/** A call is repeated for this long, since one may be shorter than the clock can tell. */
const SAMPLE_MS = 2;

/** Reports the time of `mineProbabilities` on the reference positions, or without them on some from play. */
export async function benchProbabilities(contenders: Solver[]): Promise<void> {
  const data = process.env.MINESWEEPER_DATA;
  const [ours] = contenders;
  const expert = data
    ? readPositions(data, 'from-play').filter(({ mines }) => mines === levels.expert.mines)
    : await lastPositions(ours, levels.expert, 200);
  const hard = data
    ? readPositions(data, 'hard')
    : await lastPositions(ours, { width: 50, height: 50, mines: 500 }, 15);
  const source = data ? 'reference' : 'played';
  compare(contenders, `probabilities, ${expert.length} ${source} expert positions`, expert, 4);
  compare(contenders, `probabilities, ${hard.length} ${source} hard positions`, hard, 15);
}

function readPositions(data: string, name: string): Position[] {
  const text = readFileSync(join(data, 'positions', `${name}.jsonl`), 'utf8');
  return text
    .trim()
    .split('\n')
    .map((line): Position => JSON.parse(line));
}

/** The positions in which some lost games ended. */
async function lastPositions(solver: Solver, difficulty: BoardSize, count: number): Promise<Position[]> {
  const positions: Position[] = [];
  for (let seed = 0; positions.length < count; seed++) {
    const seen: Position[] = [];
    const won = await playGame(solver, { difficulty, seed }, MODES.modern.start, (view) => seen.push(view));
    if (!won) positions.push(seen[seen.length - 1]);
  }
  return positions;
}

function compare(contenders: Solver[], work: string, positions: Position[], goal: number): void {
  const samples = contenders.map(() => positions.map((): number[] => []));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, position] of positions.entries()) {
      if (round === 0) checkAgreement(contenders, position);
      contenders.forEach((solver, who) => samples[who][index].push(timeCall(solver, position)));
    }
  }
  const [ours, ...peers] = samples.map((each) => each.map((rounds) => quantile(rounds, 0.5)));
  for (const [name, sumUp] of Object.entries({ median: (times: number[]) => quantile(times, 0.5), mean })) {
    const theirs = peers.map((peer) => against('peer', sumUp(peer), sumUp(ours), goal));
    report(`${work}, ${name}`, ms(sumUp(ours)), ...theirs);
  }
}

function checkAgreement(contenders: Solver[], position: Position): void {
  const [ours, ...peers] = contenders.map((solver) => Array.from(solver.mineProbabilities(position)));
  if (!peers.every((peer) => ours.every((value, cell) => Math.abs(value - peer[cell]) < 1e-6))) {
    throw new Error(`The peer has other probabilities for:\n${position.rows.join('\n')}`);
  }
}

function timeCall(solver: Solver, position: Position): number {
  const start = cpuMs();
  for (let calls = 0, batch = 1; ; batch *= 2) {
    for (const end = calls + batch; calls < end; calls++) solver.mineProbabilities(position);
    const spent = cpuMs() - start;
    if (spent >= SAMPLE_MS) return spent / calls;
  }
}
