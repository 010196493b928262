// The history as one JSON file: { format, version, games: [{ result, replay }], setAside }.
import { loadReplay } from 'minesweeper-core/replay';
import * as v from 'valibot';
import { isNewer, VERSION } from '../model/version.ts';
import { database } from '../storage/database.ts';
import { readGame } from '../storage/saved-games.ts';
import { addResults, readResults, resultSchema } from '../storage/results.ts';

const FORMAT = 'minesweeper-history';
const GAMES_BETWEEN_PAUSES = 25;

const fileSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ format: v.literal(FORMAT), version: v.number(), games: v.optional(v.array(v.unknown())) }),
);
const gameSchema = v.object({ result: resultSchema, replay: v.optional(v.string()) });

export type ImportOutcome =
  | { added: number; known: number }
  | { failure: 'notHistory' | 'newer' | 'damaged' | 'storage'; game: number };

/** The whole history. What cannot be read goes under `setAside`, so that it never keeps the file from importing. */
export async function exportHistory(): Promise<Blob> {
  const db = await database();
  const results = await readResults();
  const { store } = db.transaction('replays');
  const [ids, texts] = await Promise.all([store.getAllKeys(), store.getAll()]);
  const replays = new Map(ids.map((id, i) => [id, texts[i]]));

  const setAside: unknown[] = [];
  for (const [name, id] of await db.getAllKeys('setAside')) {
    setAside.push(
      name === 'games' ? await readGame(id) : { result: await db.get(name, id), replay: replays.get(id) },
    );
  }
  const games: string[] = [];
  for (const [i, result] of results.entries()) {
    const replay = replays.get(result.id);
    const isSound = await isReplay(replay, i);
    if (!isSound && replay !== undefined) setAside.push({ id: result.id, replay });
    games.push(
      `${i > 0 ? ',' : ''}\n${JSON.stringify({ result: { ...result, hasReplay: isSound }, replay: isSound ? replay : undefined })}`,
    );
  }
  const head = `{"format":"${FORMAT}","version":${VERSION},"setAside":${JSON.stringify(setAside)},"games":[`;
  return new Blob([head, ...games, '\n]}\n'], { type: 'application/json' });
}

/** Adds the games of a file that are not here yet. If any of it is wrong, nothing is added. */
export async function importHistory(blob: Blob): Promise<ImportOutcome> {
  const file = v.safeParse(fileSchema, await blob.text().catch(() => ''));
  if (file.success && isNewer(file.output)) return { failure: 'newer', game: 0 };
  if (!file.success || !file.output.games) return { failure: 'notHistory', game: 0 };

  const games = new Map<string, v.InferOutput<typeof gameSchema>>();
  for (const [i, entry] of file.output.games.entries()) {
    const game = v.safeParse(gameSchema, entry);
    if (!game.success || (game.output.result.hasReplay && !(await isReplay(game.output.replay, i))))
      return { failure: 'damaged', game: i + 1 };
    games.set(game.output.result.id, game.output);
  }

  try {
    for (const id of await (await database()).getAllKeys('results')) games.delete(id);
    await addResults([...games.values()]);
    return { added: games.size, known: file.output.games.length - games.size };
  } catch {
    return { failure: 'storage', game: 0 };
  }
}

/** Whether the `index`th replay of a file loads. Now and then it lets the page draw. */
async function isReplay(text: unknown, index: number): Promise<boolean> {
  if (typeof text !== 'string') return false;
  if (index % GAMES_BETWEEN_PAUSES === 0) await new Promise((resolve) => setTimeout(resolve));
  try {
    loadReplay(text);
    return true;
  } catch {
    return false;
  }
}
