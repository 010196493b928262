import type { Recording } from 'minesweeper-core/replay';
import { useRef } from 'react';
import type { MinesweeperOptions } from '../hooks/options.ts';
import { useMinesweeper, type Game } from '../hooks/useMinesweeper.ts';
import { useBeforePaint } from '../react/latest.ts';
import { createRecorder } from './recorder.ts';

/** A game whose input is recorded. */
export interface RecordingGame extends Game {
  /** The input so far, which `replayOf` takes beside the state. */
  recording: () => Recording;
}

/** `useRecordedMinesweeper` without the code that makes a replay, for an app that loads `replayOf` later. */
export function useRecording(options: MinesweeperOptions = {}): RecordingGame {
  const recorder = useRef(createRecorder());
  const game = useMinesweeper({
    ...options,
    onAction(action) {
      recorder.current.onAction(action);
      options.onAction?.(action);
    },
  });

  const key = game.boardProps.gameKey;
  const recorded = useRef(key);
  useBeforePaint(() => {
    if (recorded.current !== key) recorder.current = createRecorder();
    recorded.current = key;
  }, [key]);

  const { status } = game.view;
  const isOn = status === 'ready' || status === 'playing';
  return {
    ...game,
    boardProps: {
      ...game.boardProps,
      onButton: (report) =>
        recorder.current.onButton({
          ...report,
          cell: isOn ? report.cell : undefined,
          move: isOn ? report.move : undefined,
        }),
      onPointerMove({ pointerType, nativeEvent }) {
        if (isOn && pointerType === 'mouse') recorder.current.onPath(nativeEvent);
      },
    },
    recording: () => ({ events: recorder.current.events, clickToChord: options.clickToChord ?? true }),
  };
}
