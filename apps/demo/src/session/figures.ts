// What is made of a game once it has ended. It loads with the first game that does.
import type { GameState } from 'minesweeper-core';
import { replayOf, replayStats, saveReplay, type GameStats, type Recording } from 'minesweeper-core/replay';
import { isBestTime } from '../model/records.ts';
import type { Result } from '../model/result.ts';
import { readResults } from '../storage/history.ts';
import { openScreen } from './navigation.ts';

export function figuresOf(state: GameState, recording?: Recording): { stats: GameStats; text: string } {
  const replay = replayOf(state, recording);
  return { stats: replayStats(replay), text: saveReplay(replay) };
}

export async function isNewBest(result: Result): Promise<boolean> {
  return result.won && isBestTime(result, await readResults());
}

export function openReview(state: GameState, recording?: Recording): void {
  openScreen({ name: 'review' }, saveReplay(replayOf(state, recording)));
}
