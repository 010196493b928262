// Turns the manual's tables of props, options and fields into code that compiles only if they match the exported types.
import { readFileSync } from 'node:fs';
import { tableBelow } from './manual.ts';

/** For each page, the types that it documents, each with the headings of its tables. */
const TABLES: Record<string, Record<string, string[]>> = {
  'docs/core.md': {
    GameOptions: ['Options'],
    GameView: ['State'],
    PlayedMove: ['What happened between two states'],
  },
  'docs/react.md': {
    MinesweeperOptions: ['Board and rules', 'Input', 'Solver', 'State', 'Events'],
    'Own<Omit<MinesweeperProps, keyof MinesweeperOptions>>': ['`<Minesweeper>`'],
    Highlight: ['Highlights'],
    BoardHandle: ["The board's handle"],
    Game: ['`useMinesweeper`'],
    Help: ['Help'],
    'Own<FrameProps>': ['`<Frame>`'],
    'Own<BoardProps>': ['`<Board>`'],
    'Own<CellProps>': ['`<Cell>`'],
    "Own<FaceButtonProps, 'button'>": ['`<FaceButton>`'],
    'Own<CounterProps>': ['`<Counter>`'],
    'Own<TimerProps>': ['`<Timer>`'],
    "Own<FlagSwitchProps, 'button'>": ['`<FlagSwitch>`'],
    'Own<PauseNoticeProps>': ['`<PauseNotice>`'],
    'Own<ReplayPlayerProps>': ['`<ReplayPlayer>`'],
  },
  'docs/theming.md': { AppearanceProps: ['Appearance props'] },
  'docs/solver.md': {
    Position: ['Positions'],
    SolverOptions: ['Budgets'],
    Hint: ['Hints'],
    NoGuessRequest: ['No-guess boards'],
  },
  'docs/files.md': { ReadOptions: ['Options'] },
  'docs/fair-games.md': { DrawRequest: ['`drawLayout`'] },
  'docs/coach.md': {
    "Own<HintNoteProps> & Pick<HintNoteProps, 'children'>": ['`<HintNote>`'],
    PuzzleRequest: ['`generatePuzzle`'],
  },
  'docs/learn.md': {
    "Own<PuzzleProps> & Pick<PuzzleProps, 'onError'>": ['`<Puzzle>`'],
    PuzzleData: ['A puzzle of your own'],
  },
  'docs/analysis.md': {
    Review: ["The review's fields"],
    'Own<GameReviewProps>': ['`<GameReview>`'],
    'Own<StatisticsProps>': ['`<Statistics>`'],
    "Own<PositionEditorProps> & Pick<PositionEditorProps, 'onError'>": ['`<PositionEditor>`'],
    'Own<PositionAnalysisProps>': ['`<PositionAnalysis>`'],
  },
  'packages/minesweeper-core/README.md': { GameOptions: ['The game'] },
};

const ENTRIES: Record<string, string> = {
  'minesweeper-core': 'packages/minesweeper-core/src/index.ts',
  'minesweeper-core/solver': 'packages/minesweeper-core/src/solver.ts',
  'minesweeper-core/replay': 'packages/minesweeper-core/src/replay.ts',
  'minesweeper-react': 'packages/minesweeper-react/src/index.ts',
  'minesweeper-react/replay': 'packages/minesweeper-react/src/replay/index.ts',
  'minesweeper-react/learn': 'packages/minesweeper-react/src/learn/index.ts',
};

/** `Own` leaves out the props that every part takes. `Differing` gives the names on which two types disagree. */
const PRELUDE = `
import type { ComponentProps, ReactNode, Ref, RefObject } from 'react';
type Own<Props, Tag extends 'div' | 'button' = 'div'> = Omit<Props, keyof AppearanceProps | keyof ComponentProps<Tag>>;
type Given<T> = Exclude<T, undefined>;
type Differing<A, B> = {
  [Name in keyof A | keyof B]: Name extends keyof A & keyof B
    ? [Given<A[Name]>, Given<B[Name]>] extends [Given<B[Name]>, Given<A[Name]>] ? never : Name
    : Name;
}[keyof A | keyof B];
type None<Names extends never> = Names;
`;

/** A module for each page. The compiler names each row that is missing, left over or of the wrong type. */
export function tableChecks(): [name: string, code: string][] {
  // Two entries export a `Frame`, and no table names either.
  const imports = Object.entries(ENTRIES).map(
    ([entry, file]) =>
      `import type { ${exportsOf(file)
        .filter((name) => name !== 'Frame')
        .join(', ')} } from '${entry}';`,
  );
  return Object.entries(TABLES).map(([path, types]) => {
    const page = readFileSync(path, 'utf8');
    const checks = Object.entries(types).map(([type, headings], i) => {
      const rows = headings.flatMap((heading) => tableBelow(page, heading));
      const documented = rows.map(([name, rowType]) => `${name}: ${rowType}`).join('; ');
      return `type Table${i} = None<Differing<Required<${type}>, { ${documented} }>>;`;
    });
    return [`${path}.ts`, [PRELUDE, ...imports, ...checks].join('\n')];
  });
}

/** The capitalised names that an entry exports, which include all its types. */
function exportsOf(file: string): string[] {
  const lists = readFileSync(file, 'utf8').match(/(?<=export (type )?\{)[^}]*/g) ?? [];
  return lists.join().match(/\b[A-Z]\w+(?=\s*(,|$))/g) ?? [];
}
