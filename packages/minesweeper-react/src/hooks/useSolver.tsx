import { layoutRequest, MinesweeperError, type GameAction, type GameState } from 'minesweeper-core';
import { useEffect, useState } from 'react';
import type { Assistant } from '../help/assistant.ts';
import type { Help } from '../help/present.tsx';
import { useBeforePaint, useLatest } from '../react/latest.ts';

/** What the solver may do for a game. Any help that it gives marks the game as assisted. */
export interface SolverOptions {
  /** Adds the hint button and the H key. */
  hints?: boolean;
  /** Shows each covered cell's chance of being a mine, as a tint and a percentage. */
  probabilities?: boolean;
  /** The solver plays, at a pace that can be followed, for as long as this is on. */
  autoplay?: boolean;
  /** Called with what went wrong: a bad prop, or a failure of the solver. The game also shows it. */
  onError?: (error: MinesweeperError) => void;
}

const unavailable: Help = {
  renderNote: (_, labels) => <div role="alert">{labels.solverUnavailable}</div>,
};

/** Loads the solver on first use. Returns what it has to show on the board, and a way to ask for a hint. */
export function useSolver(
  state: GameState,
  dispatch: (action: GameAction) => void,
  { probabilities, autoplay, onError }: SolverOptions,
): [Help | undefined, () => void] {
  const { rows } = state.view;
  const [asked, setAsked] = useState<{ rows: unknown }>();
  const [assistant, setAssistant] = useState<Assistant>();
  const [help, setHelp] = useState<Help>();
  const hint = asked?.rows === rows ? asked : undefined;
  const latest = useLatest({ state, dispatch, hint, probabilities, autoplay, onError });
  const key = layoutRequest(state)?.key;
  const reason = !assistant && (key || hint || probabilities || autoplay);

  useEffect(() => {
    if (!reason) return;
    import('../help/assistant.ts').then(
      ({ createAssistant }) => setAssistant((first) => first ?? createAssistant(setHelp)),
      (error) => {
        setHelp(unavailable);
        if (key) dispatch({ type: 'dealFailed', key });
        latest.current.onError?.(new MinesweeperError('solver-unavailable', String(error)));
      },
    );
  }, [reason, key, dispatch, latest]);
  useBeforePaint(() => assistant?.update(latest.current));
  useEffect(() => assistant?.stop, [assistant]);

  return [help, () => setAsked({ rows })];
}
