// The props of the parts that `components` can replace. They name each other, so they share a file.
import type { ButtonHTMLAttributes, ComponentType, HTMLAttributes, RefObject } from 'react';
import type { Labels, LabelsAtHand } from '../locales/labels.ts';
import type { CellState } from '../locales/game.ts';

/** The looks that come with the package. */
export type Theme = 'classic' | 'modern';

/** What every part takes. A part hands them on to the parts inside it. */
export interface AppearanceProps {
  /** The look. The default is `'classic'`. */
  theme?: Theme;
  /** Words to use in place of the English ones. */
  labels?: Partial<Labels>;
  /** Parts to render in place of ours. */
  components?: Partial<Components>;
  /** `false` renders no `<style>`, for a page that links to `minesweeper-react/styles.css`. */
  injectStyles?: boolean;
  /** The nonce of the `<style>`, for a Content-Security-Policy. */
  nonce?: string;
}

/** The parts that can be replaced. A replacement passes all its props on to ours. */
export interface Components {
  Cell: ComponentType<CellProps>;
  FaceButton: ComponentType<FaceButtonProps>;
  Counter: ComponentType<CounterProps>;
  Timer: ComponentType<TimerProps>;
}

/** The props of `<Cell>`. */
export interface CellProps extends AppearanceProps, HTMLAttributes<HTMLDivElement> {
  /** What the cell shows. */
  state?: CellState;
  /** The number of an open cell, from 0 to 8. */
  count?: number;
  /** Whether it looks pressed. */
  pressed?: boolean;
  /** Its column on a board, from 0. */
  x?: number;
  /** Its row on a board, from 0. */
  y?: number;
}

/** More props for the cell at a place. */
export type CellPropsAt = (x: number, y: number, labels: LabelsAtHand) => CellProps | undefined;

/** What a note below a board can do with that board. */
export interface BoardHandle {
  /** Says a text through the board's live region. */
  announce: (text: string) => void;
  grid: RefObject<HTMLElement | null>;
}

/** An expression of the face. */
export type Face = 'smile' | 'worried' | 'won' | 'lost';

/** The props of `<FaceButton>`. */
export interface FaceButtonProps extends AppearanceProps, ButtonHTMLAttributes<HTMLButtonElement> {
  /** The expression. */
  face?: Face;
  /** Whether it looks pressed, as it also does under a pointer's press. */
  pressed?: boolean;
}

/** The props of `<Counter>`. */
export interface CounterProps extends AppearanceProps, HTMLAttributes<HTMLDivElement> {
  /** Mines minus flags. */
  value: number;
}

/** The props of `<Timer>`. */
export interface TimerProps extends AppearanceProps, HTMLAttributes<HTMLDivElement> {
  /** The clock's reading, in milliseconds. */
  timeMs?: number;
  /** The `Date.now()` of that reading. With it the timer runs on by itself; without it, it stands. */
  runningSince?: number;
}
