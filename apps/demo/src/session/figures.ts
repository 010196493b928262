// What is made of a game once it has ended. It loads with the first game that does.
import { replayStats, saveReplay, type GameStats, type Replay } from 'minesweeper-core/replay';
import { isBestTime } from '../model/records.ts';
import type { Result } from '../model/result.ts';
import { readResults } from '../storage/history.ts';
import { openScreen } from './navigation.ts';

export function figuresOf(replay: Replay): { stats: GameStats; text: string } {
  return { stats: replayStats(replay), text: saveReplay(replay) };
}

export async function isNewBest(result: Result): Promise<boolean> {
  return result.won && isBestTime(result, await readResults());
}

export function openReview(replay: Replay): void {
  openScreen({ name: 'review' }, saveReplay(replay));
}
