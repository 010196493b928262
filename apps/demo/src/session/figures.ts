// What is made of a replay once its game has ended. It loads with the first game that does.
import { replayStats, saveReplay, type GameStats, type Replay } from 'minesweeper-core/replay';
import { openScreen } from './navigation.ts';

export function figuresOf(replay: Replay): { stats: GameStats; text: string } {
  return { stats: replayStats(replay), text: saveReplay(replay) };
}

export function openReview(replay: Replay): void {
  openScreen({ name: 'review' }, saveReplay(replay));
}
