import type { Point } from '../../board/cells.ts';
import { invalid } from '../../board/errors.ts';
import { checkRange } from '../../board/size.ts';
import { withWorkspace, type Workspace } from '../count/count.ts';
import { cellAt, cellsAround, cellsIn, copyField, frontierOf, MINE, OPEN, UNKNOWN } from '../field.ts';
import { checkPosition, type Position } from '../position.ts';
import { pauseAfter, type SolverOptions, type Steps } from '../work.ts';
import { numbersNear, type Deduction } from './deduction.ts';
import { findByFewNumbers, findByManyNumbers, LOCAL_REACH, type FoundDeduction } from './easiest.ts';
import { judgePosition, takeAsGiven, type JudgedPosition } from './flags.ts';
import { spellOut, type Hint } from './hint.ts';
import { teach, witnessOf } from './teach.ts';

/** `explainCell`, in steps. */
export function explainCellInSteps(
  position: Position,
  cell: Point,
  options?: SolverOptions,
): Steps<Hint | undefined> {
  return withWorkspace(options, (workspace) => explainPoint(workspace, position, cell));
}

function* explainPoint(workspace: Workspace, position: Position, point: Point): Steps<Hint | undefined> {
  const { width, height } = checkPosition(position);
  if (!point || typeof point !== 'object') throw invalid('invalid-option', 'cell', '{ x, y }', point);
  checkRange('invalid-option', 'cell.x', point.x, 0, width - 1);
  checkRange('invalid-option', 'cell.y', point.y, 0, height - 1);

  const judged = yield* judgePosition(workspace, position);
  const { seen, proven, flagged, outOfReach } = judged;
  const cell = cellAt(seen, point.x, point.y);
  if (seen.states[cell] !== UNKNOWN || (proven.states[cell] === UNKNOWN && !outOfReach)) return undefined;
  const found = yield* deduceCell(workspace, judged, cell);
  if (!found) {
    if (outOfReach) throw outOfReach;
    return undefined;
  }

  const lesson = yield* teach(workspace, seen, found, [cell]);
  // One number says the same of all its cells. A longer proof is about this cell alone.
  const isTold = (other: number): boolean => other === cell || found.kind === 'oneNumber';
  const safe = found.safe.filter(isTold);
  const mines = found.mines.filter(isTold);
  if (mines.length > 0) flagged[cell] = 0;
  return { ...spellOut({ ...found, safe, mines }, flagged), ...lesson };
}

/** The easiest deduction of one cell, from the proven flags and the mines that one number shows. */
function* deduceCell(
  workspace: Workspace,
  { seen, proven, flags, risks, outOfReach }: JudgedPosition,
  cell: number,
): Steps<FoundDeduction | undefined> {
  const otherFlags = flags.filter((flag) => flag !== cell);
  yield* takeAsGiven(workspace, seen, proven, otherFlags);
  if (pauseAfter(workspace, 4 * seen.states.length)) yield;
  const shown = cellsIn(proven, MINE).filter((mine) => mine !== cell && witnessOf(seen, mine) !== undefined);
  const field = yield* takeAsGiven(workspace, copyField(seen), proven, shown);

  const isWanted = ({ safe, mines }: Deduction): boolean => safe.includes(cell) || mines.includes(cell);
  const beside = cellsAround(field, cell).filter((number) => field.states[number] === OPEN);
  const starts = [
    ...new Set(beside.concat(beside.flatMap((number) => numbersNear(field, number, LOCAL_REACH)))),
  ];
  const search = { workspace, field, starts, isWanted, risks };
  return (
    (yield* findByFewNumbers([search])) ??
    (yield* findByManyNumbers({ ...search, starts: frontierOf(field) }, beside, !outOfReach))
  );
}
