import { neighbours, type Point } from '../board/cells.ts';
import { dealMines, protectedCells } from '../board/deal.ts';
import { invalid, MinesweeperError } from '../board/errors.ts';
import { createRandom, type Random } from '../board/random.ts';
import { checkRange, checkSize, type BoardSize } from '../board/size.ts';
import { withWorkspace, type Workspace } from '../solver/count/count.ts';
import { cellAt, copyField } from '../solver/field.ts';
import { checkSolverSize, readPosition } from '../solver/position.ts';
import { attempt, spend, type SolverOptions, type Steps } from '../solver/work.ts';
import { repair } from './repair.ts';
import { playOn, restart, type Trial } from './trial.ts';

/** The board to make. What `layoutRequest` returns is one. */
export interface NoGuessRequest extends BoardSize {
  seed: string | number;
  /** The cell of the first reveal. */
  start: Point;
}

/** Boards are dealt afresh this often, or until they add up to this many cells. */
const MAX_DEALS = 500;
const MAX_CELLS_DEALT = 240_000;
/** With this many mines more than a fifth of the cells, dealing again is a waste of time. */
const HOPELESS_EXCESS = 40;
/** Repairs that have not come to rest after this many passes are going round in circles. */
const MAX_PASSES = 5000;

/** `generateNoGuess`, in steps. */
export function generateNoGuessInSteps(request: NoGuessRequest, options?: SolverOptions): Steps<string[]> {
  return withWorkspace(options, (workspace) => generate(workspace, request));
}

function* generate(workspace: Workspace, request: NoGuessRequest): Steps<string[]> {
  const { width, height, mines } = checkRequest(request);
  const layout = yield* attempt(workspace, workspace.limit, findLayout(workspace, request));
  if (Array.isArray(layout)) return layout;
  const board = `${width} × ${height} with ${mines} mines`;
  const message = `No layout of ${board} that needs no guess was found. Use fewer mines${layout ? ', or raise the budget' : ''}.`;
  throw new MinesweeperError('no-guess-failed', message);
}

function checkRequest(request: NoGuessRequest): BoardSize {
  if (!request || typeof request !== 'object') {
    throw invalid('invalid-option', 'request', '{ width, height, mines, seed, start }', request);
  }
  const size = checkSize(request);
  const { seed, start } = request;
  checkSolverSize(size);
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    throw invalid('invalid-option', 'seed', 'a string or a finite number', seed);
  }
  checkRange('invalid-option', 'start.x', start?.x, 0, size.width - 1);
  checkRange('invalid-option', 'start.y', start.y, 0, size.height - 1);
  const room = size.width * size.height - 1 - neighbours(size, start).length;
  if (size.mines > room) {
    throw invalid('no-guess-failed', 'mines', `at most ${room} to leave an opening at the start`, size.mines);
  }
  return size;
}

function* findLayout(workspace: Workspace, request: NoGuessRequest): Steps<string[] | undefined> {
  const { width, height, mines, start } = request;
  const rows = Array.from({ length: height }, () => '.'.repeat(width));
  const blank = yield* readPosition(workspace, { width, height, mines, rows });
  const trial: Trial = {
    workspace,
    blank,
    field: copyField(blank),
    mined: new Uint8Array(blank.states.length),
    start: cellAt(blank, start.x, start.y),
    risks: new Float64Array(blank.states.length),
  };
  const random = createRandom(String(request.seed));
  const free = protectedCells(request, start, 'opening');

  // Dealing again keeps every no-guess layout equally likely, so it comes first.
  const cells = width * height;
  const deals = mines - cells / 5 > HOPELESS_EXCESS ? 1 : Math.min(MAX_DEALS, MAX_CELLS_DEALT / cells);
  for (let dealt = 0; dealt < deals; dealt++) {
    deal(trial, dealMines(request, free, random));
    restart(trial);
    if (yield* playOn(trial)) return layoutOf(trial);
  }
  for (let passes = 0; passes < MAX_PASSES; passes++) {
    if (yield* passWithRepairs(trial, random)) return layoutOf(trial);
  }
  return undefined;
}

function deal({ workspace, field, mined }: Trial, mines: number[]): void {
  spend(workspace, 100 + 20 * mines.length);
  mined.fill(0);
  for (const mine of mines) mined[cellAt(field, mine % field.width, Math.floor(mine / field.width))] = 1;
}

/** Plays the board from the start, repairing it wherever logic sticks, and tells whether it never did. */
function* passWithRepairs(trial: Trial, random: Random): Steps<boolean> {
  restart(trial);
  let repairs = 0;
  for (; repairs < trial.mined.length && !(yield* playOn(trial)); repairs++) repair(trial, random);
  return repairs === 0;
}

function layoutOf({ field, mined }: Trial): string[] {
  return Array.from({ length: field.height }, (_, y) => {
    let row = '';
    for (let x = 0; x < field.width; x++) row += mined[cellAt(field, x, y)] ? '*' : '.';
    return row;
  });
}
