import type { Point } from '../board/cells.ts';
import type { Random } from '../board/random.ts';
import { isOpen } from '../board/rows.ts';
import type { GameView } from '../game/state.ts';
import { mineProbabilities } from '../solver.ts';

/** The covered cells whose risk passes a test. */
export function cellsWithRisk(view: GameView, passes: (risk: number) => boolean): Point[] {
  const cells: Point[] = [];
  mineProbabilities(view).forEach((risk, index) => {
    const cell = { x: index % view.width, y: Math.floor(index / view.width) };
    if (passes(risk) && !isOpen(view.rows[cell.y][cell.x])) cells.push(cell);
  });
  return cells;
}

/** The cells that are proven safe, or else any one that is not a proven mine. */
export function nextReveals(view: GameView, random: Random): Point[] {
  const safe = cellsWithRisk(view, (risk) => risk === 0);
  if (safe.length > 0) return safe;
  const risky = cellsWithRisk(view, (risk) => risk < 1);
  return [risky[random(risky.length)]];
}
