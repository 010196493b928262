export type { GameEvent } from './hooks/useGameEvents.ts';
export { useMinesweeper, type Game, type MinesweeperOptions } from './hooks/useMinesweeper.ts';
export type { Labels } from './locales/labels.ts';
export { Minesweeper, type MinesweeperProps } from './Minesweeper.tsx';
export { MinesweeperProvider } from './parts/appearance.tsx';
export { Board, type BoardProps } from './board/Board.tsx';
export { Cell } from './board/Cell.tsx';
export { Counter } from './parts/Counter.tsx';
export { FaceButton } from './parts/FaceButton.tsx';
export { FlagSwitch, type FlagSwitchProps } from './parts/FlagSwitch.tsx';
export { Frame, type FrameProps } from './parts/Frame.tsx';
export type {
  AppearanceProps,
  CellProps,
  Components,
  CounterProps,
  Face,
  FaceButtonProps,
  Theme,
  TimerProps,
} from './parts/props.ts';
export { HintButton, type HintButtonProps } from './parts/HintButton.tsx';
export { Timer } from './parts/Timer.tsx';
export type { CellState } from './locales/game.ts';
