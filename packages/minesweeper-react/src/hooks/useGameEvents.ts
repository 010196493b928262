import { gameClock, gameKey, type GameState } from 'minesweeper-core';
import { useEffect, useRef } from 'react';

/** What `onStart`, `onWin` and `onLose` get. */
export interface GameEvent {
  state: GameState;
  /** The clock's reading, in milliseconds. */
  timeMs: number;
  /** A hint or an undo was used, or this board was tried before. */
  assisted: boolean;
}

/** The callbacks for the turning points of a game. */
export interface GameCallbacks {
  /** Called when the first reveal starts the clock. */
  onStart?: (event: GameEvent) => void;
  /** Called when the game is won. */
  onWin?: (event: GameEvent) => void;
  /** Called when the game is lost. */
  onLose?: (event: GameEvent) => void;
}

/** Calls back once for each turning point that a committed state has passed. */
export function useGameEvents(state: GameState, { onStart, onWin, onLose }: GameCallbacks): void {
  const key = gameKey(state);
  const { status } = state.view;
  const seen = useRef({ key, status });

  useEffect(() => {
    const before = seen.current.key === key ? seen.current.status : 'ready';
    seen.current = { key, status };
    if (status === before || status === 'ready' || status === 'generating' || status === 'paused') return;
    const event = { state, timeMs: gameClock(state).timeMs, assisted: state.view.assisted };
    if (before === 'ready' || before === 'generating') onStart?.(event);
    if (status === 'won') onWin?.(event);
    if (status === 'lost') onLose?.(event);
    // oxlint-disable-next-line react/exhaustive-deps -- no other change can be a turning point
  }, [key, status]);
}
