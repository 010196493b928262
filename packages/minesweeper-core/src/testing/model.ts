// The rules, written as plainly as possible and with no care for speed: the oracle of the property tests.
import type { Move } from '../game/actions.ts';
import type { GameStatus } from '../game/state.ts';

interface ModelCell {
  x: number;
  y: number;
  mine: boolean;
  open: boolean;
  mark: string;
}

interface Rules {
  questionMarks: boolean;
  winByFlags: boolean;
}

export function playModel(
  layout: string[],
  rules: Rules,
  moves: Move[],
): { status: GameStatus; minesLeft: number; rows: string[] } {
  const grid = layout.map((row, y) =>
    row.split('').map((cell, x): ModelCell => ({ x, y, mine: cell === '*', open: false, mark: '.' })),
  );
  const cells = grid.flat();
  const around = (cell: ModelCell): ModelCell[] =>
    cells.filter(({ x, y }) => Math.max(Math.abs(x - cell.x), Math.abs(y - cell.y)) === 1);
  const count = (cell: ModelCell): number => around(cell).filter(({ mine }) => mine).length;
  const flags = (among: ModelCell[]): number => among.filter(({ mark }) => mark === 'F').length;

  function open(cell: ModelCell): void {
    if (cell.open || cell.mark === 'F') return;
    cell.open = true;
    if (!cell.mine && count(cell) === 0) around(cell).forEach(open);
  }

  function status(): GameStatus {
    if (!cells.some((cell) => cell.open)) return 'ready';
    if (cells.some((cell) => cell.open && cell.mine)) return 'lost';
    if (cells.every((cell) => cell.open || cell.mine)) return 'won';
    return rules.winByFlags && cells.every((cell) => cell.mine === (cell.mark === 'F')) ? 'won' : 'playing';
  }

  function show(cell: ModelCell): string {
    if (cell.open) return cell.mine ? 'X' : String(count(cell));
    if (status() === 'won' && cell.mine) return 'F';
    if (status() === 'lost' && cell.mine !== (cell.mark === 'F')) return cell.mine ? '*' : '!';
    return cell.mark;
  }

  const cycle = rules.questionMarks ? '.F?.' : '.F.';
  for (const move of moves) {
    const cell = grid[move.y]?.[move.x];
    if (!cell || status() === 'won' || status() === 'lost') continue;
    if (move.type === 'reveal') open(cell);
    if (move.type === 'mark' && !cell.open) cell.mark = cycle[cycle.indexOf(cell.mark) + 1];
    if (move.type === 'chord' && cell.open && flags(around(cell)) === count(cell)) around(cell).forEach(open);
  }

  const mines = cells.filter(({ mine }) => mine).length;
  return {
    status: status(),
    minesLeft: status() === 'won' ? 0 : mines - flags(cells),
    rows: grid.map((row) => row.map(show).join('')),
  };
}
