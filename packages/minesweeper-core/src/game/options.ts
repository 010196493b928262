import type { FirstClick } from '../board/deal.ts';
import { checkChoice, invalid } from '../board/errors.ts';
import { checkLayout } from '../board/layout.ts';
import { sizeOf, type BoardSize, type Difficulty } from '../board/size.ts';

/** The board and the rules of a game. */
export interface GameOptions {
  /** A standard level or `{ width, height, mines }`. The default is `'beginner'`. */
  difficulty?: Difficulty;
  /** The same seed, options and first reveal deal the same board. `1` and `'1'` are one seed. */
  seed?: string | number;
  /** A fixed board, `'*'` for a mine and `'.'` for a safe cell. Overrides `difficulty`, `firstClick` and `noGuess`. */
  layout?: readonly string[];
  /** What the first reveal is sure to find. The default is `'opening'`. */
  firstClick?: FirstClick;
  /** Whether marking a flag turns it into a question mark. The default is `true`. */
  questionMarks?: boolean;
  /** Whether flags on all the mines, and nowhere else, also win. The default is `false`. */
  winByFlags?: boolean;
  /** Whether to deal only boards that logic alone can clear. The default is `false`. */
  noGuess?: boolean;
}

/** Checked options, with every default filled in. */
export interface ResolvedOptions extends Required<Omit<GameOptions, 'layout'>>, Pick<GameOptions, 'layout'> {
  difficulty: BoardSize;
  seed: string;
}

export const FIRST_CLICKS: readonly FirstClick[] = ['opening', 'safe', 'any'];

/** Checks the options and fills in the defaults. `makeSeed` is called if they name no seed. */
export function resolveOptions(options: GameOptions, makeSeed: () => string): ResolvedOptions {
  checkIsObject(options);
  const { difficulty = 'beginner', seed = makeSeed(), layout, firstClick = 'opening' } = options;
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    throw invalid('invalid-option', 'seed', 'a string or a finite number', seed);
  }
  return {
    difficulty: layout === undefined ? sizeOf(difficulty) : checkLayout(layout),
    seed: String(seed),
    ...(layout && { layout: [...layout] }),
    firstClick: checkChoice('invalid-option', 'firstClick', FIRST_CLICKS, firstClick),
    questionMarks: checkSwitch('questionMarks', options.questionMarks, true),
    winByFlags: checkSwitch('winByFlags', options.winByFlags, false),
    noGuess: checkSwitch('noGuess', options.noGuess, false),
  };
}

/** The options of the next game: the changes over the last game's, less its seed. */
export function changeOptions(last: ResolvedOptions, changes: GameOptions): GameOptions {
  checkIsObject(changes);
  // The last layout would override a new difficulty.
  const layout = changes.difficulty === undefined ? last.layout : undefined;
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return { ...last, seed: undefined, layout, ...Object.fromEntries(given) };
}

function checkIsObject(options: GameOptions): void {
  if (!options || typeof options !== 'object' || Array.isArray(options)) {
    throw invalid('invalid-option', 'options', 'an object', options);
  }
}

function checkSwitch(name: string, value: boolean | undefined, fallback: boolean): boolean {
  return value === undefined ? fallback : checkChoice('invalid-option', name, [true, false], value);
}
