import { gameKey, type GameAction, type GameState, type Point } from 'minesweeper-core';
import { useBeforePaint, useLatest } from '../react/latest.ts';
import { useSame } from '../react/same.ts';
import { loadTasks } from './load-tasks.ts';
import { useWork, type Work } from './useWork.ts';

/** How long each view stays, so that the game can be followed. */
const PAUSE_MS = 220;

/** Plays the solver's moves for as long as it is on. */
export function useAutoplay(
  state: GameState,
  dispatch: (action: GameAction) => void,
  isOn: boolean,
): Work<Point[]> {
  const turn = useSame(isOn ? { game: gameKey(state), rows: state.view.rows } : undefined, 2);
  const work = useWork(turn, async (_, control) => (await loadTasks()).revealsFor(state, control));
  const cells = work.result;
  const latestView = useLatest(state.view);

  useBeforePaint(() => {
    if (!cells) return undefined;
    const timer = setTimeout(() => {
      const { rows, assisted } = latestView.current;
      if (!assisted) dispatch({ type: 'assist' });
      for (const { x, y } of cells) {
        if (rows[y][x] === 'F') dispatch({ type: 'mark', x, y, to: 'covered' });
        dispatch({ type: 'reveal', x, y });
      }
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [cells, dispatch, latestView]);

  return work;
}
