// The history as one JSON file: { format, version, boards, solves, setAside, games: [{ result, replay }] }.
import { loadReplay, replayStats, type Replay } from 'minesweeper-core/replay';
import * as v from 'valibot';
import { isSameSize } from './levels.ts';
import { solveSchema, type Solve } from './progress.ts';
import { keepsReplay, MOST_REPLAY_LENGTH, type HistoryEntry, type Result } from './result.ts';
import { resultSchema } from './schemas.ts';
import { VERSION } from './version.ts';

const FORMAT = 'minesweeper-history';

/** In bytes. */
export const MOST_HISTORY_SIZE = 250_000_000;

const boardMark = v.pipe(v.string(), v.maxLength(64));
const headSchema = v.object({ format: v.literal(FORMAT), version: v.number() });
const bodySchema = v.object({ games: v.array(v.unknown()), boards: v.optional(v.array(boardMark), []) });
const progressSchema = v.object({ solves: v.optional(v.array(solveSchema), []) });
const entrySchema = v.object({ result: resultSchema, replay: v.optional(v.string()) });
const replaySizeSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ width: v.number(), height: v.number(), mines: v.number() }),
);

export interface HistoryFile {
  games: HistoryEntry[];
  /** The marks of the boards that were tried or seen. */
  boards: string[];
  /** The progress in Learn. The first release's files have none. */
  solves: Solve[];
}

/** Why a file is refused. `game` counts from 1. */
export type Refusal =
  | { failure: 'notHistory' | 'newer' | 'damagedProgress' }
  | { failure: 'damaged' | 'overLimit'; game: number };

/** Whether a file that begins like this is meant to be a history. */
export function isHistoryFile(beginning: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(beginning);
}

/** The text of a file, in pieces, since all of it may be too long for one string. */
export function writeHistoryFile({ games, boards, solves }: HistoryFile, setAside: unknown[]): string[] {
  const head = JSON.stringify({ format: FORMAT, version: VERSION, boards, solves, setAside }).slice(0, -1);
  return [
    `${head},"games":[`,
    ...games.map((game, i) => `${i > 0 ? ',' : ''}\n${JSON.stringify(game)}`),
    '\n]}\n',
  ];
}

/** Checks all that is quick to check. The replays are left to `soundReplay`. */
export function readHistoryFile(text: string): HistoryFile | Refusal {
  const { output: file } = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!v.is(headSchema, file)) return { failure: 'notHistory' };
  if (file.version > VERSION) return { failure: 'newer' };
  const body = v.safeParse(bodySchema, file);
  if (!body.success) return { failure: 'notHistory' };
  const progress = v.safeParse(progressSchema, file);
  if (!progress.success) return { failure: 'damagedProgress' };

  const games: HistoryEntry[] = [];
  for (const entry of body.output.games) {
    const game = games.length + 1;
    const { success, output } = v.safeParse(entrySchema, entry);
    if (!success || output.result.hasReplay !== (output.replay !== undefined))
      return { failure: 'damaged', game };
    if (output.replay && !isWithinLimits(output.result, output.replay)) return { failure: 'overLimit', game };
    games.push(output);
  }
  return { games, boards: body.output.boards, solves: progress.output.solves };
}

function isWithinLimits({ size }: Result, replay: string): boolean {
  return keepsReplay(size) && replay.length <= MOST_REPLAY_LENGTH;
}

/** The replay of a text, if it is within the limits, loads, and plays back to its result. */
export function soundReplay(result: Result, text: string): Replay | undefined {
  if (!isWithinLimits(result, text)) return undefined;
  // The size is read first, since a few characters can name a board that takes seconds to load.
  const size = v.safeParse(replaySizeSchema, text);
  if (!size.success || !isSameSize(size.output, result.size)) return undefined;
  try {
    const replay = loadReplay(text);
    return replayStats(replay).outcome === (result.won ? 'won' : 'lost') ? replay : undefined;
  } catch {
    return undefined;
  }
}
