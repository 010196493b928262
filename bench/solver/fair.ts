import {
  createGame,
  gameLayout,
  levels,
  type GameAction,
  type GameState,
  type GameView,
} from 'minesweeper-core';
import { generateNoGuess, mineProbabilities, rateLayout, solverReducer } from 'minesweeper-core/solver';
import { cpuMs, mean, ms, quantile, report } from './figures.ts';

/** A reveal, and the game that it is made in. */
interface Turn {
  game: GameState;
  action: GameAction;
}

const START = { x: 3, y: 3 };
const GAMES_TIMED = 50;
const BOARDS = 300;
/** One move of the mines is too short to time. */
const REPEATS = 20;

/** Reports how many strict expert games a player wins who never guesses without need, and what the rulings cost. */
export function benchFair(games: number): void {
  const reveals: Turn[][] = [];
  const mineMoves: Turn[] = [];
  let wins = 0;
  for (let seed = 0; seed < games; seed++) {
    const { turns, last } = playStrict(seed);
    if (last.view.status === 'won') wins++;
    if (seed < GAMES_TIMED) reveals.push(turns);
    mineMoves.push(...turns.filter((turn, i) => movedMines(turn.game, turns[i + 1]?.game ?? last)));
  }
  report('wins, strict expert, any forced guess taken', `${wins} of ${games}`);
  if (wins < games) process.exitCode = 1;

  const times = reveals.map(timeTurns);
  compare(`a reveal in strict, mean of ${reveals.length} games`, times, mean, 2);
  const moves = mineMoves.map((turn) => timeTurns(Array<Turn>(REPEATS).fill(turn)));
  compare(`a reveal that moves mines, median of ${moves.length}`, moves, (each) => quantile(each, 0.5), 5);
}

/** Reports the time to deal an expert board of each grade, and how the grades fall among ungraded boards. */
export function benchGrades(): void {
  const logics = ['any', 'easy', 'medium', 'hard'] as const;
  const times = logics.map((): number[] => []);
  for (let seed = 0; seed < BOARDS; seed++) {
    for (const [i, logic] of logics.entries()) {
      times[i].push(timeOf(() => generateNoGuess({ ...levels.expert, seed, start: START, logic })));
    }
  }
  const [any, ...graded] = times.map((each) => quantile(each, 0.5));
  for (const [i, time] of graded.entries()) {
    const work = `expert, ${logics[i + 1]}, median of ${BOARDS}`;
    report(work, `${ms(time)} (p99 ${ms(quantile(times[i + 1], 0.99))})`, beside('ungraded', any, time, 50));
  }
  for (const [level, size] of Object.entries(levels)) {
    const rate = (seed: number): string =>
      rateLayout(generateNoGuess({ ...size, seed, start: START }), START).logic;
    const grades = Array.from({ length: 1000 }, (_, seed) => rate(seed));
    const shares = logics
      .slice(1)
      .map((logic) => `${logic} ${grades.filter((one) => one === logic).length / 10}%`);
    report(`grades of 1000 no-guess boards, ${level}`, ...shares);
  }
}

function playStrict(seed: number): { turns: Turn[]; last: GameState } {
  const turns: Turn[] = [];
  let game = solverReducer(createGame({ difficulty: 'expert', guessing: 'strict', seed }), {
    type: 'reveal',
    ...START,
  });
  while (game.view.status === 'playing') {
    for (const cell of nextCells(game.view, seed + turns.length)) {
      const action: GameAction = {
        type: 'reveal',
        x: cell % game.view.width,
        y: Math.floor(cell / game.view.width),
      };
      const next = solverReducer(game, action);
      if (next !== game) turns.push({ game, action });
      game = next;
    }
  }
  return { turns, last: game };
}

/** The cells that are proven safe, or else the one that `pick` falls on among those that are not proven mines. */
function nextCells(view: GameView, pick: number): number[] {
  const [risks, shown] = [mineProbabilities(view), view.rows.join('')];
  const cells = [...risks.keys()].filter((cell) => shown[cell] === '.' && risks[cell] < 1);
  const safe = cells.filter((cell) => risks[cell] === 0);
  return safe.length > 0 ? safe : [cells[(pick * 7919) % cells.length]];
}

function movedMines(before: GameState, after: GameState): boolean {
  return after.view.guess !== undefined && gameLayout(before)?.join() !== gameLayout(after)?.join();
}

/** The mean time of the reveals, and of the probabilities of their positions. */
function timeTurns(turns: Turn[]): [ours: number, probabilities: number] {
  return [
    timeOf(() => turns.forEach(({ game, action }) => solverReducer(game, action))) / turns.length,
    timeOf(() => turns.forEach(({ game }) => mineProbabilities(game.view))) / turns.length,
  ];
}

function timeOf(run: () => unknown): number {
  const before = cpuMs();
  run();
  return cpuMs() - before;
}

function compare(
  work: string,
  times: [number, number][],
  summarise: (each: number[]) => number,
  goal: number,
): void {
  const [ours, theirs] = [0, 1].map((which) => summarise(times.map((pair) => pair[which])));
  report(work, ms(ours), beside('mineProbabilities', theirs, ours, goal));
}

function beside(name: string, theirs: number, ours: number, goal: number): string {
  const ratio = ours / theirs;
  return `${name} ${ms(theirs)} (${ratio.toFixed(1)}× the time, goal at most ${goal}× ${ratio <= goal ? 'met' : 'MISSED'})`;
}
