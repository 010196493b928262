import { levels, MAX_SOLVER_CELLS, type BoardSize, type GameOptions } from 'minesweeper-core';
import { isSize } from './levels.ts';
import { MODES, optionsOfMode, type Mode } from './modes.ts';
import { VERSION } from './version.ts';

/** The settings that are picked from a list. */
export const CHOICES = {
  /** The mode that a new tab opens with. */
  mode: MODES,
  theme: ['classic', 'modern'],
  scheme: ['auto', 'light', 'dark'],
  language: ['auto', 'en', 'zh-CN'],
  cellSize: ['fit', 16, 20, 24, 28, 32, 36, 42, 48],
  firstClick: ['opening', 'safe', 'any'],
  holdMs: [200, 275, 350, 500, 750],
} as const;

export type Choices = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

const SWITCHES = {
  questionMarks: true,
  clickToChord: true,
  winByFlags: false,
  hints: true,
  chordToFlag: false,
  sound: false,
  vibration: false,
};

export interface Settings extends Choices, Record<keyof typeof SWITCHES, boolean> {
  version: typeof VERSION;
  /** The level that a new tab opens with. */
  size: BoardSize;
}

export const defaultSettings: Settings = {
  version: VERSION,
  size: levels.beginner,
  mode: 'classic',
  theme: 'classic',
  scheme: 'auto',
  language: 'auto',
  cellSize: 'fit',
  firstClick: 'opening',
  holdMs: 350,
  ...SWITCHES,
};

/**
 * The settings of a stored text, unless it is damaged or newer. A setting that is missing takes its default, and an
 * unknown one is kept, so adding one needs no new version.
 */
export function parseSettings(text: string): Settings | undefined {
  try {
    const stored = JSON.parse(text);
    // The first release had a switch for no-guess boards, and no other mode.
    const mode = stored.noGuess === true ? 'noGuess' : 'classic';
    const settings = { ...defaultSettings, mode, ...stored };
    const isSound =
      stored.version === VERSION &&
      isSize(settings.size) &&
      Object.entries<readonly unknown[]>(CHOICES).every(([name, values]) =>
        values.includes(settings[name]),
      ) &&
      Object.keys(SWITCHES).every((name) => typeof settings[name] === 'boolean');
    return isSound ? settings : undefined;
  } catch {
    return undefined;
  }
}

/** The settings that a game takes when it begins, and keeps. */
export type Rules = Pick<Settings, 'firstClick' | 'questionMarks' | 'winByFlags'>;

export function isWithinSolver({ width, height }: BoardSize): boolean {
  return width * height <= MAX_SOLVER_CELLS;
}

/** All that a new game is made from. */
export interface Setup {
  level: BoardSize;
  mode: Mode;
  rules: Rules;
}

/** The options of a new game. Every mode but the classic one needs the solver. */
export function optionsOf({
  level,
  mode,
  rules: { firstClick, questionMarks, winByFlags },
}: Setup): GameOptions {
  return {
    difficulty: level,
    firstClick,
    questionMarks,
    winByFlags,
    ...(isWithinSolver(level) && optionsOfMode(mode)),
  };
}
