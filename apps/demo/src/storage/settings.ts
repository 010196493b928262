import { levels, MAX_SIDE, MAX_SOLVER_CELLS, type BoardSize, type GameOptions } from 'minesweeper-core';
import * as v from 'valibot';
import { notice, trySaving } from '../state/notices.ts';
import { createStore, useStore } from '../state/store.ts';
import { VERSION } from '../model/version.ts';

const KEY = 'minesweeper.settings';
export const CELL_SIZES = [16, 20, 24, 28, 32, 36, 42, 48] as const;

const side = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_SIDE));

export const sizeSchema = v.pipe(
  v.object({ width: side, height: side, mines: v.pipe(v.number(), v.integer(), v.minValue(0)) }),
  v.check(({ width, height, mines }) => mines < width * height),
);

/** A setting that is missing takes its default, so adding one needs no new version. */
const schema = v.object({
  version: v.literal(VERSION),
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
  probabilities: v.optional(v.boolean(), false),
});

export type Settings = v.InferOutput<typeof schema>;

export const settings = createStore<Settings>(v.parse(schema, { version: VERSION }));

export function useSettings(): Settings {
  return useStore(settings);
}

/** Reads the stored settings, now and whenever another tab changes them. */
export function loadSettings(): void {
  void trySaving(() => read({}));
  // Each tab keeps its own level.
  addEventListener(
    'storage',
    ({ key }) => key === KEY && void trySaving(() => read({ size: settings.get().size })),
  );
}

function read(kept: Partial<Settings>): void {
  const text = localStorage.getItem(KEY);
  if (text === null) return;
  const stored = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  if (stored.success) return settings.set({ ...stored.output, ...kept });
  localStorage.setItem(`${KEY}.set-aside.${Date.now()}`, text);
  localStorage.removeItem(KEY);
  notice.set((words) => words.setAsideNotice);
}

export function changeSettings(changes: Partial<Settings>): void {
  const next = { ...settings.get(), ...changes };
  settings.set(next);
  void trySaving(() => localStorage.setItem(KEY, JSON.stringify(next)));
}

export function isWithinSolver({ width, height }: BoardSize): boolean {
  return width * height <= MAX_SOLVER_CELLS;
}

/** The options of a new game under these settings. */
export function optionsOf({ size, firstClick, questionMarks, winByFlags, noGuess }: Settings): GameOptions {
  return {
    difficulty: size,
    firstClick,
    questionMarks,
    winByFlags,
    noGuess: noGuess && isWithinSolver(size),
  };
}
