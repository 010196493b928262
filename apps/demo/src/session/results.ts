// From the end of a game to its place in the history.
import type { GameState } from 'minesweeper-core';
import type { GameStats, Recording } from 'minesweeper-core/replay';
import { outsideBoardOf } from '../model/boards.ts';
import { entryOf, keepsReplay, type Result } from '../model/result.ts';
import { reportFailedLoad } from '../state/notices.ts';
import { trySaving } from '../state/saving.ts';
import { createStore } from '../state/store.ts';
import { forgetEnding, readEnding } from '../storage/endings.ts';
import type { Ending } from '../storage/journal.ts';
import { askToPersist } from '../storage/persistence.ts';
import { enterResult } from '../storage/results.ts';
import { announceChange } from './changes.ts';

/** What is known of a finished game beyond its state. */
export interface Outcome {
  id: string;
  stats?: GameStats;
  result?: Result;
  isBest?: boolean;
}

/** The work on a finished game waits so long, to let its end be painted first. A hidden tab has no frame to wait for. */
export const AFTER_PAINT_MS = 100;

/** The outcome of the game that ended last in this tab. */
export const outcome = createStore<Outcome | undefined>(undefined);

/** The game on the screen, which alone knows the mouse path and the wasted clicks. */
export const recorded = createStore<{ state: GameState; recording: () => Recording } | undefined>(undefined);

/** The input of a game, if it is the one on the screen. */
export function recordingOf(state: GameState): Recording | undefined {
  const shown = recorded.get();
  return shown?.state === state ? shown.recording() : undefined;
}

export function reviewGame(state: GameState): void {
  import('./figures.ts').then(({ openReview }) => openReview(state, recordingOf(state)), reportFailedLoad);
}

async function enter(
  { game, endedAt }: Ending,
  recording?: Recording,
  onStats?: (stats: GameStats) => void,
): Promise<Result> {
  const { state } = game;
  // Without a connection the result still counts, though it has no replay.
  const loaded = keepsReplay(state.view) ? await import('./figures.ts').catch(() => undefined) : undefined;
  const figures = loaded?.figuresOf(state, recording);
  if (figures) onStats?.(figures.stats);
  const played = figures && { replay: figures.text, bbbvPerSecond: figures.stats.bbbvPerSecond };
  const result = await enterResult(entryOf(game, endedAt, played), outsideBoardOf(game));
  void trySaving(() => forgetEnding(game.id));
  announceChange('history');
  askToPersist();
  return result;
}

/** Enters the game that has just ended here, and shows its outcome as that becomes known. */
export async function recordGame(ending: Ending): Promise<void> {
  const { id } = ending.game;
  const tell = (news: Partial<Outcome>): void => outcome.set({ ...outcome.get(), ...news, id });
  outcome.set({ id });
  // By the next task the screen has caught up with the last move, and so has its recording.
  await new Promise((resolve) => setTimeout(resolve));
  const recording = recordingOf(ending.game.state);
  await new Promise((resolve) => setTimeout(resolve, AFTER_PAINT_MS));
  const result = await enter(ending, recording, (stats) => tell({ stats }));
  const figures = await import('./figures.ts').catch(() => undefined);
  tell({ result, isBest: await figures?.isNewBest(result) });
}

/** Enters a game if it ended and its page closed too soon to do so. */
export async function recordLateGame(id: string): Promise<void> {
  const ending = await readEnding(id);
  if (ending) await enter(ending);
}
