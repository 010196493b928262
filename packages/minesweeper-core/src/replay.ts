export { readGameFile, type GameFile } from './formats/game-file.ts';
export { writeMbf } from './formats/mbf.ts';
export { writeMine } from './formats/mine.ts';
export { writeRawvf } from './formats/rawvf-writer.ts';
export { loadReplay, saveReplay } from './formats/saved-replay.ts';
export { MAX_EVENTS, MAX_FILE_SIZE } from './game/envelope.ts';
export { createPlayback, type Frame, type Playback } from './replay/playback.ts';
export { replayOf, type InputEvent, type Recording } from './replay/recording.ts';
export type { Replay } from './replay/replay.ts';
export {
  boardStats,
  replayStats,
  type BoardStats,
  type GameStats,
  type RunningStats,
} from './stats/game-stats.ts';
export { summarize as describeEnding, type Ending } from './review/ending.ts';
export type { Grade } from './review/grade.ts';
export { reviewGame, reviewGameInSteps, type GradedMove, type Review } from './review/review.ts';
