// What the solver does for a game: one function for each task.
import {
  gameLayout,
  gameOptions,
  layoutRequest,
  MAX_SOLVER_CELLS,
  MinesweeperError,
  type GameAction,
  type GameState,
  type GameView,
  type Point,
} from 'minesweeper-core';
import type { SolverTask } from '../locales/solver.ts';
import type { Control } from '../worker/slices.ts';
import { solve } from '../worker/solve.ts';
import type { Findings } from './present.tsx';

/** What a task works on. Once its signal aborts, it must not act. */
export interface Job extends Control {
  state: GameState;
  dispatch: (action: GameAction) => void;
}

const AUTOPLAY_PAUSE_MS = 220;
/** Autoplay makes one move at a time for each so many cells, so that a large board ends too. */
const CELLS_PER_AUTOPLAY_MOVE = 600;

export const tasks: Record<SolverTask, (job: Job) => Promise<Partial<Findings> | void>> = {
  async noGuess(job) {
    const request = layoutRequest(job.state);
    if (!request) return;
    const { key } = request;
    checkSize(job.state.view);
    job.dispatch({ type: 'deal', key, layout: await solve('generateNoGuess', request, job) });
  },

  async hint(job) {
    const findings = isSafeStart(job.state)
      ? { isStart: true }
      : { hint: await solve('findHint', job.state.view, job) };
    noteHelp(job);
    return findings;
  },

  async probabilities(job) {
    checkSize(job.state.view);
    if (job.state.view.status === 'ready') return {};
    const risks = await solve('mineProbabilities', job.state.view, job);
    noteHelp(job);
    return { risks };
  },

  async autoplay(job) {
    const { view } = job.state;
    checkSize(view);
    const pause = new Promise((resolve) => setTimeout(resolve, AUTOPLAY_PAUSE_MS));
    const cells = isSafeStart(job.state) ? [startOf(job.state)] : await solve('bestMoves', view, job);
    await pause;
    noteHelp(job);
    for (const { x, y } of cells.slice(0, Math.ceil((view.width * view.height) / CELLS_PER_AUTOPLAY_MOVE))) {
      if (view.rows[y][x] === 'F') job.dispatch({ type: 'mark', x, y, to: 'covered' });
      job.dispatch({ type: 'reveal', x, y });
    }
  },
};

function noteHelp({ state, dispatch }: Job): void {
  if (!state.view.assisted) dispatch({ type: 'assist' });
}

function checkSize({ width, height }: GameView): void {
  if (width * height <= MAX_SOLVER_CELLS) return;
  const message = `The solver takes up to ${MAX_SOLVER_CELLS} cells, but this board has ${width * height}. Choose a smaller one.`;
  throw new MinesweeperError('too-large', message);
}

function isSafeStart(state: GameState): boolean {
  const { firstClick, noGuess } = gameOptions(state);
  return state.view.status === 'ready' && (noGuess || firstClick !== 'any') && !gameLayout(state);
}

/** The first clicks that win most: a corner where it is only safe, and further in where it is an opening. */
function startOf(state: GameState): Point {
  const { firstClick, noGuess, difficulty } = gameOptions(state);
  const inset = noGuess || firstClick === 'opening' ? 3 : 0;
  return { x: Math.min(inset, difficulty.width >> 1), y: Math.min(inset, difficulty.height >> 1) };
}
