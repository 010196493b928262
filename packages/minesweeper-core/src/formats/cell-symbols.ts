// The many ways in which people write a cell.
import { MAX_SIDE } from '../board/size.ts';
import { BoardTextError, tooLarge } from './board-problem.ts';

/** What symbols mean: for each character of a grid, the symbols that stand for it, parted by spaces. */
export type Legend = Readonly<Record<string, string>>;

/** A board whose rows are equally long. */
export interface Grid {
  width: number;
  height: number;
  /** One character of the legend for each cell. */
  rows: string[];
  /** The symbol that the text has for a cell. */
  symbolAt(x: number, y: number): string;
}

const NUMBER_NAMES = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];

/** Digits, and their codes in a chat. A keycap emoji is a digit with marks, which `symbolsOf` drops. */
export const NUMBERS: Legend = Object.fromEntries(NUMBER_NAMES.map((name, i) => [i, `${i} :${name}:`]));

/** The longest that a row can be, with a long chat code in spoiler bars for each cell. */
export const MAX_ROW_LENGTH = 40 * MAX_SIDE;

/** A chat code, or any one character that is not a separator, a bracket, a quote or an invisible mark. */
const SYMBOL = /:[a-z_]{1,32}:|[^\s,;、|[\]()"'`‘’“”\p{M}\p{Cf}]/giu;

/** A row as NumPy or a spreadsheet prints it, such as `1. 0.` or `1.0,0.0`. Its points are no cells. */
const DECIMALS = /^[\s[]*(?:\d\.0*[\s,;]+)+\d\.0*[\s,;\]]*$/;

/** Two commas, or two single bars, with no cell between them and a cell still to come. */
const EMPTY_CELL = /(?:^|[,;])\s*[,;]\s*[^\s,;\]]|(?<!\|)\| +\|(?!\|)/;

/** The symbols in a row. The full-width letters and digits of an input method count as plain ones. */
export function symbolsOf(row: string): string[] {
  const plain = row.normalize('NFKC');
  return plain.match(DECIMALS.test(plain) ? /\d(?=\.)/g : SYMBOL) ?? [];
}

/** Whether a line has anything but separators. */
export function hasSymbols(line: string): boolean {
  return line.search(SYMBOL) >= 0;
}

/** A look-up from a symbol, in either case, to its character in the legend. */
export function meaningsOf(legend: Legend): (symbol: string) => string | undefined {
  const meanings = new Map(
    Object.entries(legend).flatMap(([cell, symbols]) => symbols.split(' ').map((symbol) => [symbol, cell])),
  );
  return (symbol) => meanings.get(symbol.toLowerCase());
}

/** Reads rows of symbols. Throws unless they are a rectangle, within the limits, of symbols in the legend. */
export function readSymbolGrid(lines: readonly string[], legend: Legend): Grid {
  if (lines.length > MAX_SIDE) throw tooLarge();
  const meaningOf = meaningsOf(legend);
  const rows: string[] = [];
  for (const [y, line] of lines.entries()) {
    if (line.length > MAX_ROW_LENGTH) throw tooLarge();
    if (EMPTY_CELL.test(line)) throw new BoardTextError({ kind: 'emptyCell', y });
    const symbols = symbolsOf(line);
    if (symbols.length > MAX_SIDE) throw tooLarge();
    const cells = symbols.map(meaningOf);
    const x = cells.indexOf(undefined);
    if (x >= 0) throw new BoardTextError({ kind: 'unknownSymbol', x, y, symbol: symbols[x] });
    if (y > 0 && cells.length !== rows[0].length) {
      throw new BoardTextError({ kind: 'unevenRow', y, cells: cells.length, width: rows[0].length });
    }
    rows.push(cells.join(''));
  }
  return { width: rows[0].length, height: rows.length, rows, symbolAt: (x, y) => symbolsOf(lines[y])[x] };
}
