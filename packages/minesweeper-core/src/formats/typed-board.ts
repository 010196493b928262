// A board as people type or paste it: perhaps a title and a size, and then a grid.
import { MAX_SIDE } from '../board/size.ts';
import { BoardTextError, tooLarge } from './board-problem.ts';
import { hasSymbols, MAX_ROW_LENGTH, meaningsOf, readSymbolGrid, symbolsOf } from './cell-symbols.ts';
import { hasSides, interpretGrid, LEGEND, type TypedBoard } from './grid-reading.ts';

/** How many lines may stand above the grid, and how much of such a line is looked at. */
const MAX_HEADINGS = 4;
const HEADING_LENGTH = 200;

/** The lines of the tallest board, with room for a ruler and a bracket beside each row. */
const MAX_LINES = 4 * MAX_SIDE;

const LINE = /\S[^\r\n]*/g;
/** In an array of arrays each inner array is a row, wherever the lines break. */
const LINE_OR_ARRAY = /\[[^[\]]*\]|[^\s,[\]][^\r\n[]*/g;
/** What parts the rows in `[1, 0], [0, 0]` and in `"*.", ".."`. */
const ROW_BREAK = /(?<=\]), ?(?=\[)|(?<=[*.\w]{2}["']), ?(?=["'])/;

const FENCE = /^(?:```|~~~)[\w-]*\s*$/;
const RULER = /^(?:\+[-+]+\+|(?:\| ?:?-{3,}:? ?){2,}\|)\s*$/;
const SIZE = /^"?([1-9]\d*)[\s,;"x×\ufffd]+([1-9]\d*)(?:[\s,;"x×\ufffd/:]+(\d+)(?: ?mines?)?)?[\s,;"]*$/i;
const TOTAL = /^(?:mines\s*[:=]?\s*(\d+)|(\d+) mines)[\s,;]*$/i;

const meaningOf = meaningsOf(LEGEND);

/** Reads a typed board. It gives nothing if the text is no board at all, and throws if it is a faulty one. */
export function readTypedBoard(text: string, given: number | undefined): TypedBoard | undefined {
  const lines = linesOf(text);
  if (!lines.slice(0, MAX_HEADINGS + 1).some(looksLikeRow)) return undefined;

  let stated: number | undefined;
  let sides: [number, number] | undefined;
  for (let count = 0; count < MAX_HEADINGS && lines.length > 1; count++) {
    const heading = headingOf(lines[0]);
    const size = sides ? undefined : sizeIn(heading, lines);
    if (!size && (!isTitle(heading) || isSpoiltRow(lines))) break;
    sides ??= size?.sides;
    const total = size?.total ?? TOTAL.exec(heading)?.slice(1).join('');
    if (total) stated = Number(total);
    lines.shift();
  }
  if (sides && Math.max(...sides) > MAX_SIDE) throw tooLarge();

  const grid = readSymbolGrid(lines, LEGEND);
  if (sides && !hasSides(grid, ...sides)) {
    throw new BoardTextError({ kind: 'wrongSize', stated: sides, width: grid.width, height: grid.height });
  }
  return interpretGrid(grid, { stated, given });
}

/** The lines that say something, up to the end of a code fence. It stops early in a text that has too many. */
function linesOf(text: string): string[] {
  const lines: string[] = [];
  let [seen, fences] = [0, 0];
  for (const [line] of text.matchAll(/\[\s*\[/.test(text) ? LINE_OR_ARRAY : LINE)) {
    if (++seen > MAX_LINES) throw tooLarge();
    if (FENCE.test(line)) fences++;
    else if (!RULER.test(headingOf(line)))
      lines.push(...line.split(ROW_BREAK, MAX_SIDE + 1).filter(hasSymbols));
    if (fences === 2 || lines.length > MAX_SIDE + MAX_HEADINGS) break;
  }
  return lines;
}

function headingOf(line: string): string {
  return line.slice(0, HEADING_LENGTH).normalize('NFKC').trim();
}

/** Whether a line is mostly cells. */
function looksLikeRow(line: string): boolean {
  const symbols = symbolsOf(headingOf(line));
  return !isTitle(headingOf(line)) && symbols.filter(meaningOf).length > symbols.length / 2;
}

/** Whether a line has words. One stray letter is a slip in a row, which must not pass for a title. */
function isTitle(line: string): boolean {
  const letters = symbolsOf(line).filter((symbol) => !meaningOf(symbol) && /^[\p{L}\ufffd]$/u.test(symbol));
  return new Set(letters).size > 1 || letters.includes('\ufffd');
}

/** Whether the first line is a row with a word in place of a cell, such as "n/a,0,1". */
function isSpoiltRow([first, second]: string[]): boolean {
  const parts = first.slice(0, MAX_ROW_LENGTH).split(/[\s,;|]+/);
  const cells = parts.filter(meaningOf).length;
  return cells > 1 && cells >= widthOf(second) - 1;
}

function widthOf(line = ''): number {
  return symbolsOf(line.slice(0, MAX_ROW_LENGTH)).length;
}

/** The size that the first line states. `4 3 2` is a row instead if it is as wide as a grid of another size. */
function sizeIn(heading: string, lines: string[]): { sides: [number, number]; total?: string } | undefined {
  const [, a, b, total] = SIZE.exec(heading) ?? [];
  if (a === undefined) return undefined;
  const sides: [number, number] = [Number(a), Number(b)];
  const rows = lines.slice(1).filter((line) => !isTitle(headingOf(line)));
  const width = widthOf(rows[0]);
  const isRow = symbolsOf(heading).length === width && !hasSides({ width, height: rows.length }, ...sides);
  return isRow ? undefined : { sides, total };
}
