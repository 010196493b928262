import type { Point } from '../board/cells.ts';
import { invalid, MinesweeperError } from '../board/errors.ts';
import { isOpen, type Rows } from '../board/rows.ts';
import { checkRange, type BoardSize } from '../board/size.ts';

/** A copy of the `start` option, if it is a cell that a reveal can open safely. */
export function checkStart(start: Point, size: BoardSize, layout?: Rows, position?: Rows): Point {
  if (!start || typeof start !== 'object' || Array.isArray(start)) {
    throw invalid('invalid-option', 'start', 'a cell, as { x, y }', start);
  }
  const { x, y } = start;
  checkRange('invalid-option', 'start.x', x, 0, size.width - 1);
  checkRange('invalid-option', 'start.y', y, 0, size.height - 1);

  const obstacle = obstacleOf(layout?.[y][x], position?.[y][x]);
  if (!obstacle) return { x, y };
  const message = `start must be a safe, covered cell without a flag, but x ${x}, y ${y} is ${obstacle}.`;
  throw new MinesweeperError('invalid-option', message);
}

function obstacleOf(inLayout = '.', inPosition = '.'): string | undefined {
  if (inLayout === '*') return 'a mine in the layout';
  if (inPosition === 'F') return 'flagged in the position';
  return isOpen(inPosition) ? 'open in the position' : undefined;
}
