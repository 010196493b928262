import { fingerprint } from '../model/boards.ts';
import { soundReplay } from '../model/history-file.ts';
import type { HistoryEntry } from '../model/result.ts';

function boardOfSound({ result, replay: text }: HistoryEntry): string | undefined {
  const replay = text === undefined ? undefined : soundReplay(result, text);
  return replay && fingerprint(replay.layout);
}

addEventListener('message', ({ data }: MessageEvent<HistoryEntry[]>) => postMessage(data.map(boardOfSound)));
