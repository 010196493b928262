import type { GameState } from 'minesweeper-core';
import { replayStats, type GameStats, type Replay } from 'minesweeper-core/replay';
import { useState } from 'react';
import { MOST_REPLAY_CELLS, readResults, recordResult } from '../../storage/results.ts';
import { isBestTime } from '../../model/records.ts';
import { trySaving } from '../../state/notices.ts';
import type { Session } from '../../model/game.ts';

/** What is known of a finished game beyond its state. */
export interface Outcome {
  stats?: GameStats;
  isBest?: boolean;
}

/** The outcome of the game on the table, and the function that enters a game in the history when it ends. */
export function useOutcome(session: Session): [Outcome, (getReplay: () => Replay) => void] {
  const [outcome, setOutcome] = useState<Outcome & { state: GameState }>();
  const { state } = session;

  function finish(getReplay: () => Replay): void {
    // On a larger board the replay and its figures would hold up the last move.
    const replay = state.view.width * state.view.height <= MOST_REPLAY_CELLS ? getReplay() : undefined;
    const stats = replay && replayStats(replay);
    setOutcome({ state, stats });
    void trySaving(async () => {
      const result = await recordResult(session, replay, stats);
      if (result.won && isBestTime(result, await readResults())) setOutcome({ state, stats, isBest: true });
    });
  }

  return [outcome?.state === state ? outcome : {}, finish];
}
