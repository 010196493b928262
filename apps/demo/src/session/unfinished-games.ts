// The stored games in play. A tab holds a lock on its own, so no other tab takes it or writes to it.
import { database, setAside } from '../storage/database.ts';
import { deleteGame, readGame, restore } from '../storage/saved-games.ts';
import { isOver, type Session } from '../model/game.ts';

/** A game's lock, by the function that lets it go. */
export type Release = () => void;

const lockOf = (id: string): string => `minesweeper game ${id}`;

/** Takes a game's lock, unless another tab has it. A page that is not served securely has no locks. */
export function lock(id: string): Promise<Release | undefined> {
  return new Promise((resolve) => {
    const hold = (granted: unknown): Promise<void> | void =>
      granted ? new Promise((release) => resolve(() => release())) : resolve(undefined);
    const withoutLock = (): void => resolve(() => undefined);
    if (navigator.locks) navigator.locks.request(lockOf(id), { ifAvailable: true }, hold).catch(withoutLock);
    else withoutLock();
  });
}

/** The ids of the stored games that no tab has open, the latest first. */
async function unopenedGames(): Promise<string[]> {
  const db = await database();
  const held = (await navigator.locks?.query())?.held?.map(({ name }) => name) ?? [];
  const ids = (await db.getAllKeys('games')).filter((id) => !held.includes(lockOf(id)));
  const seen = new Map(
    await Promise.all(ids.map(async (id) => [id, Number(await db.get('heartbeats', id)) || 0] as const)),
  );
  return ids.toSorted((a, b) => (seen.get(b) ?? 0) - (seen.get(a) ?? 0));
}

/** Whether a game other than this one waits to be taken up. */
export async function hasParkedGame(current: string): Promise<boolean> {
  const aside = (await (await database()).getAllKeys('setAside')).map(([, id]) => id);
  return (await unopenedGames()).some((id) => id !== current && !aside.includes(id));
}

/** Takes up the latest stored game that is wanted. On the way it clears out finished ones and sets aside what it cannot read. */
export async function takeGame(
  current: string,
  isWanted: (session: Session) => boolean,
): Promise<{ session: Session; release: Release } | undefined> {
  for (const id of await unopenedGames()) {
    const release = id === current ? undefined : await lock(id);
    if (!release) continue;
    const session = await tryRestoring(id);
    if (session && isOver(session.state)) await deleteGame(id);
    else if (session && isWanted(session)) return { session, release };
    release();
  }
  return undefined;
}

async function tryRestoring(id: string): Promise<Session | undefined> {
  const stored = await readGame(id);
  try {
    return stored.game === undefined ? undefined : restore(id, stored);
  } catch {
    await setAside('games', id);
    return undefined;
  }
}
