// The entry of all that loads with the solver's first use.
import { gameKey, layoutRequest, MinesweeperError, type GameAction, type GameState } from 'minesweeper-core';
import type { SolverTask } from '../locales/solver.ts';
import { present, type Findings, type Help } from './present.tsx';
import { tasks } from './tasks.ts';

/** A game, and what is asked of the solver for it. */
export interface Wishes {
  state: GameState;
  dispatch: (action: GameAction) => void;
  /** Any new object, each time that a hint is asked for. */
  hint?: object;
  probabilities?: boolean;
  autoplay?: boolean;
  onError?: (error: MinesweeperError) => void;
}

/** Keeps the solver at work for one game. */
export interface Assistant {
  /** Called after each render. If the game or the wishes changed, it cancels what it was doing and starts anew. */
  update: (wishes: Wishes) => void;
  stop: () => void;
}

/** Work that ends sooner than this is not worth a notice. */
const QUIET_MS = 200;

/** An assistant that hands its findings to `show`, as props for the board. */
export function createAssistant(show: (help?: Help) => void): Assistant {
  let latest: Wishes;
  let inputs: unknown[] = [];
  let running = new AbortController();
  let findings: Findings = { rows: [] };
  /** The task that failed in this game. It is reported once, however often it fails. */
  let failed: { game: string; task: SolverTask } | undefined;

  function report(changes: Partial<Findings>): void {
    findings = { ...findings, ...changes };
    const isEmpty = !Object.entries(findings).some(([name, value]) => name !== 'rows' && value);
    show(isEmpty ? undefined : present(findings));
  }

  async function run(task: SolverTask, signal: AbortSignal): Promise<void> {
    const { state } = latest;
    const slow = setTimeout(
      () => signal.aborted || report({ working: task, risks: undefined }),
      QUIET_MS + (task === 'autoplay' ? 1000 : 0),
    );
    try {
      const found = await tasks[task]({
        state,
        signal,
        dispatch: (action) => signal.aborted || latest.dispatch(action),
        onProgress: (progress) => findings.working && report({ progress }),
      });
      if (!signal.aborted) report({ ...found, working: undefined, progress: undefined });
    } catch (error) {
      if (!signal.aborted) fail(task, error);
    } finally {
      clearTimeout(slow);
    }
  }

  function fail(task: SolverTask, cause: unknown): void {
    const error =
      cause instanceof MinesweeperError
        ? cause
        : new MinesweeperError('solver-unavailable', `The solver failed: ${String(cause)}`);
    const game = gameKey(latest.state);
    const request = layoutRequest(latest.state);
    if (failed?.game !== game || failed.task !== task) latest.onError?.(error);
    failed = { game, task };
    report({
      failure: { task, code: error.code },
      working: undefined,
      ...(task === 'probabilities' && { risks: undefined }),
    });
    if (request) latest.dispatch({ type: 'dealFailed', key: request.key });
  }

  function update(wishes: Wishes): void {
    const before = inputs;
    const { state, hint, probabilities, autoplay } = (latest = wishes);
    const { rows, status } = state.view;
    const game = gameKey(state);
    inputs = [game, status, rows, hint, probabilities, autoplay];
    if (inputs.every((input, i) => input === before[i])) return;
    running.abort();
    running = new AbortController();

    // The game is ready again after a deal that failed, and the reason stays up until the next try.
    const hasNoBoard = status === 'ready' && failed?.game === game && failed.task === 'noGuess';
    const wanted: SolverTask[] = [];
    if (status === 'generating') wanted.push('noGuess');
    if ((status === 'ready' && !hasNoBoard) || status === 'playing') {
      if (hint) wanted.push('hint');
      if (probabilities) wanted.push('probabilities');
      if (autoplay) wanted.push('autoplay');
    }

    // The last risks stand in for a moment, so that the overlay does not flicker with each move.
    const risks =
      wanted.includes('probabilities') && status === 'playing' && game === before[0]
        ? findings.risks
        : undefined;
    findings = { rows, risks, failure: hasNoBoard ? findings.failure : undefined };
    report({});
    for (const task of wanted) void run(task, running.signal);
  }

  function stop(): void {
    running.abort();
    inputs = [];
  }

  return { update, stop };
}
