import { gameLayout, gameOptions, numberLayout, type BoardSize, type Point } from 'minesweeper-core';
import {
  boardStats,
  replayOf,
  replayStats,
  reviewGame,
  type GameFile,
  type GameStats,
  type ReadOptions,
} from 'minesweeper-core/replay';
import { drawBoard } from './board.ts';
import { nameCell } from './command.ts';
import { openFile } from './file.ts';
import { Complaint, currentScreen, printable, report } from './output.ts';

/** What is known about a file. It is what `--json` prints. */
interface Findings extends BoardSize {
  file: string;
  kind: GameFile['kind'];
  player?: string;
  start?: Point;
  /** The rows that the game began from. */
  position?: readonly string[];
  stats?: Partial<GameStats>;
  /** The share of the graded moves that were safe or forced. */
  accuracy?: number;
  /** The mines and numbers, or what the player sees where the mines are not known. */
  board: readonly string[];
}

const LABELS: [keyof GameStats, string][] = [
  ['outcome', 'Outcome'],
  ['timeMs', 'Time'],
  ['bbbv', '3BV'],
  ['solvedBbbv', 'Solved 3BV'],
  ['bbbvPerSecond', '3BV/s'],
  ['openings', 'Openings'],
  ['islands', 'Islands'],
  ['zini', 'ZiNi'],
  ['humanZini', 'Human ZiNi'],
  ['leftClicks', 'Left clicks'],
  ['rightClicks', 'Right clicks'],
  ['chordClicks', 'Chord clicks'],
  ['effectiveClicks', 'Effective clicks'],
  ['ioe', 'Efficiency (IOE)'],
  ['correctness', 'Correctness'],
  ['throughput', 'Throughput'],
  ['rqp', 'RQP'],
  ['stnb', 'STNB'],
];
const LABEL_WIDTH = 18;

/** Prints each file's statistics and board. A bad file gets one line, and does not stop the others. */
export async function inspect(
  names: readonly string[],
  asJson: boolean,
  options: ReadOptions,
): Promise<void> {
  const found: Findings[] = [];
  for (const name of names) {
    try {
      const file = await openFile(name, options);
      found.push({ file: name, kind: file.kind, ...examine(file) });
    } catch (error) {
      if (!(error instanceof Complaint)) throw error;
      report(error.message);
    }
  }
  if (asJson) console.log(JSON.stringify(found, null, 2).split('\n').map(printable).join('\n'));
  else if (found.length > 0) console.log(found.map(describe).join('\n\n'));
}

function examine(file: GameFile): Omit<Findings, 'file' | 'kind'> {
  switch (file.kind) {
    case 'replay': {
      const { player, layout, start, position } = file.replay;
      return {
        ...sizeOf(layout),
        player,
        start,
        position,
        stats: replayStats(file.replay),
        accuracy: reviewGame(file.replay).accuracy,
        board: numberLayout(layout),
      };
    }
    case 'layout':
      return { ...sizeOf(file.layout), stats: boardStats(file.layout), board: numberLayout(file.layout) };
    case 'position': {
      const { width, height, mines, rows } = file.position;
      return { width, height, mines, board: rows };
    }
    case 'save':
      if (gameLayout(file.state)) return examine({ kind: 'replay', replay: replayOf(file.state) });
      return {
        ...examine({ kind: 'position', position: file.state.view }),
        start: gameOptions(file.state).start,
      };
  }
}

function sizeOf(layout: readonly string[]): BoardSize {
  return { width: layout[0].length, height: layout.length, mines: layout.join('').split('*').length - 1 };
}

function describe(findings: Findings): string {
  const { file, kind, width, height, mines, player, start, position, stats = {}, accuracy, board } = findings;
  const facts = [
    ['Size', `${width} × ${height}`],
    ['Mines', String(mines)],
    ['Player', player],
    ['Start cell', start && nameCell(start)],
    ...LABELS.map(([name, label]) => [label, spell(name, stats[name])]),
    // Rounding down keeps 100% for a game without a slip.
    ['Accuracy', accuracy === undefined ? undefined : `${Math.floor(accuracy * 1000) / 10}%`],
  ];
  const lines = facts.flatMap(([label = '', value]) => (value ? label.padEnd(LABEL_WIDTH) + value : []));
  const screen = currentScreen();
  const beginning = position
    ? ['', 'It begins from this position, and its figures count what was left:', drawBoard(position, screen)]
    : [];
  return [...[`${file}: ${kind}`, ...lines].map(printable), '', drawBoard(board, screen), ...beginning].join(
    '\n',
  );
}

function spell(name: keyof GameStats, value: GameStats[keyof GameStats]): string | undefined {
  if (typeof value !== 'number') return value?.toString();
  if (name === 'timeMs') return `${(value / 1000).toFixed(3)} s`;
  return Number.isInteger(value) ? String(value) : value.toFixed(3);
}
