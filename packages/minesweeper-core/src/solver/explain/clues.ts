// The few numbers that a proof may read, with their cells as bit sets.
import { cellsAround, cellsIn, UNKNOWN, type Field } from '../field.ts';

/** A set of places, one bit each. A place is a cell beside a number, or all the cells beside none. */
export type Places = bigint;

/** A number, or the mine count: these places hold this many mines. */
export interface Clue {
  /** The number's cell. The mine count has none. */
  number?: number;
  places: Places;
  mines: number;
}

/** All that a proof may read. */
export interface Clues {
  list: Clue[];
  /** The cells of each place. */
  cells: number[][];
}

/** The clues of these numbers, and of the mine count if it may be used. */
export function readClues(field: Field, numbers: readonly number[], usesMineCount: boolean): Clues {
  const bits = new Map<number, Places>();
  const list: Clue[] = numbers.map((number) => {
    let places = 0n;
    for (const cell of cellsAround(field, number, field.unknowns[number])) {
      const bit = bits.get(cell) ?? 1n << BigInt(bits.size);
      bits.set(cell, bit);
      places |= bit;
    }
    return { number, places, mines: field.needs[number] };
  });
  const cells = [...bits.keys()].map((cell) => [cell]);
  if (usesMineCount) {
    const interior = cellsIn(field, UNKNOWN).filter((cell) => !bits.has(cell));
    if (interior.length > 0) cells.push(interior);
    list.push({ places: (1n << BigInt(cells.length)) - 1n, mines: field.minesLeft });
  }
  return { list, cells };
}

/** The places that hold any of these cells. */
export function placesOf(clues: Clues, cells: readonly number[]): Places {
  const wanted = new Set(cells);
  return clues.cells.reduceRight(
    (places, own) => (places << 1n) | BigInt(own.some((c) => wanted.has(c))),
    0n,
  );
}

/** The cells of some places. */
export function cellsAt(clues: Clues, places: Places): number[] {
  return clues.cells.filter((_, place) => (places >> BigInt(place)) & 1n).flat();
}

/** How many cells some places hold. */
export function sizeOf(clues: Clues, places: Places): number {
  const digits = places.toString(2);
  let size = 0;
  for (let place = 0; place < digits.length; place++) {
    if (digits[digits.length - 1 - place] === '1') size += clues.cells[place].length;
  }
  return size;
}

/** Splits places into parts, within which no clue tells one place from another. */
export function partsOf({ list }: Clues, places: Places): Places[] {
  return list.reduce(
    (parts, clue) => parts.flatMap((part) => [part & clue.places, part & ~clue.places]).filter(Boolean),
    [places],
  );
}
