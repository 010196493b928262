import { levels, MAX_SOLVER_CELLS, type BoardSize, type GameOptions } from 'minesweeper-core';
import * as v from 'valibot';
import { sizeSchema } from './levels.ts';
import { VERSION } from './version.ts';

export const CELL_SIZES = [16, 20, 24, 28, 32, 36, 42, 48] as const;

export const HOLD_TIMES = [200, 275, 350, 500, 750] as const;

/** A setting that is missing takes its default, and an unknown one is kept, so adding one needs no new version. */
export const settingsSchema = v.looseObject({
  version: v.literal(VERSION),
  /** The level that a new tab opens with. */
  size: v.optional(sizeSchema, levels.beginner),
  theme: v.optional(v.picklist(['classic', 'modern']), 'classic'),
  scheme: v.optional(v.picklist(['auto', 'light', 'dark']), 'auto'),
  language: v.optional(v.picklist(['auto', 'en', 'zh-CN']), 'auto'),
  cellSize: v.optional(v.picklist(['fit', ...CELL_SIZES]), 'fit'),
  firstClick: v.optional(v.picklist(['opening', 'safe', 'any']), 'opening'),
  questionMarks: v.optional(v.boolean(), true),
  clickToChord: v.optional(v.boolean(), true),
  winByFlags: v.optional(v.boolean(), false),
  noGuess: v.optional(v.boolean(), false),
  hints: v.optional(v.boolean(), true),
  chordToFlag: v.optional(v.boolean(), false),
  holdMs: v.optional(v.picklist(HOLD_TIMES), 350),
  sound: v.optional(v.boolean(), false),
  vibration: v.optional(v.boolean(), false),
});

export type Settings = v.InferOutput<v.ObjectSchema<typeof settingsSchema.entries, undefined>>;

export const defaultSettings: Settings = v.parse(settingsSchema, { version: VERSION });

/** The settings that a game takes when it begins, and keeps. */
export type Rules = Pick<Settings, 'firstClick' | 'questionMarks' | 'winByFlags' | 'noGuess'>;

export function isWithinSolver({ width, height }: BoardSize): boolean {
  return width * height <= MAX_SOLVER_CELLS;
}

/** The options of a new game of this size under these rules. */
export function optionsOf(
  size: BoardSize,
  { firstClick, questionMarks, winByFlags, noGuess }: Rules,
): GameOptions {
  return {
    difficulty: size,
    firstClick,
    questionMarks,
    winByFlags,
    noGuess: noGuess && isWithinSolver(size),
  };
}
