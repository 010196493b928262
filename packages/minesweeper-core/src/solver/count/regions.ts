import { DIRECTIONS, firstDirection, sizeOfMask, wayBack } from '../directions.ts';
import type { Field } from '../field.ts';

/** How a group bears on one of its numbers. */
export interface Link {
  /** Where the number is kept while it is unfinished: from its first group to its last. */
  slot: number;
  /** The number's need if this is its first group, else 0. */
  brings: number;
  /** How many of the number's cells lie in later groups. */
  room: number;
}

/** Unknown cells that touch the same numbers, and so are equally likely to be mines. */
export interface Group {
  cells: number[];
  links: Link[];
}

/** Numbers and cells that share nothing with the rest of the board but the mine count. */
export interface Region {
  numbers: number[];
  /** In an order that keeps few numbers unfinished. */
  groups: Group[];
  slots: number;
  /** How many cells the groups hold. */
  size: number;
}

const FREE = -1;

/** Each direction and each mask on a grid of five columns, where a shift moves a mask to a neighbour. */
const SHIFTS = DIRECTIONS.map(({ x, y }) => 5 * (y + 1) + x + 1);
const SPREAD = Int32Array.from({ length: 256 }, (_, mask) =>
  SHIFTS.reduce((spread, shift, direction) => spread | (((mask >> direction) & 1) << shift), 0),
);

/** The regions of these numbers, as if the board had no others. */
export function findRegions(field: Field, numbers: readonly number[]): Region[] {
  // A tie joins a number to an unknown cell, and is kept at both ends until the cell is in a group.
  const { ties, unknowns, offsets } = field;
  for (const number of numbers) {
    ties[number] = unknowns[number];
    for (let rest = unknowns[number]; rest !== 0; rest &= rest - 1) {
      const direction = firstDirection(rest);
      ties[number + offsets[direction]] |= wayBack(direction);
    }
  }
  const regions: Region[] = [];
  for (const number of numbers) if (ties[number] !== 0) regions.push(walkRegion(field, number));
  return regions;
}

/** The cells of a region. */
export function cellsOf(region: Region): number[] {
  const cells: number[] = [];
  for (const group of region.groups) for (const cell of group.cells) cells.push(cell);
  return cells;
}

function walkRegion(field: Field, first: number): Region {
  const region: Region = { numbers: [], groups: [], slots: 0, size: 0 };
  const slots: number[] = [];
  for (let number = first; number !== FREE; number = nearestToFinished(field, slots)) {
    const cells = nextGroup(field, number);
    region.groups.push({ cells, links: linkGroup(field, cells, slots, region.numbers) });
    region.size += cells.length;
  }
  region.slots = slots.length;
  return region;
}

/** The first cell still tied to a number, and the others that have the same numbers. */
function nextGroup({ ties, offsets }: Field, number: number): number[] {
  const first = firstDirection(ties[number]);
  const cells = [number + offsets[first]];
  const touched = SPREAD[ties[cells[0]]] << SHIFTS[first];
  for (let rest = ties[number] & (ties[number] - 1); rest !== 0; rest &= rest - 1) {
    const direction = firstDirection(rest);
    const cell = number + offsets[direction];
    if (SPREAD[ties[cell]] << SHIFTS[direction] === touched) cells.push(cell);
  }
  return cells;
}

/** Cuts the ties of a group's cells, and gives a slot to each number that is met for the first time. */
function linkGroup(field: Field, cells: number[], slots: number[], met: number[]): Link[] {
  const { ties, needs, offsets } = field;
  const touched = ties[cells[0]];
  for (const cell of cells) {
    for (let rest = ties[cell]; rest !== 0; rest &= rest - 1) {
      const direction = firstDirection(rest);
      ties[cell + offsets[direction]] &= ~wayBack(direction);
    }
    ties[cell] = 0;
  }
  const links: Link[] = [];
  for (let rest = touched; rest !== 0; rest &= rest - 1) {
    const number = cells[0] + offsets[firstDirection(rest)];
    let slot = slotOf(slots, number);
    let brings = 0;
    if (slot === slots.length) {
      slot = slotOf(slots, FREE);
      slots[slot] = number;
      brings = needs[number];
      met.push(number);
    }
    links.push({ slot, brings, room: sizeOfMask(ties[number]) });
  }
  for (const { slot, room } of links) if (room === 0) slots[slot] = FREE;
  return links;
}

function slotOf(slots: number[], number: number): number {
  let slot = 0;
  while (slot < slots.length && slots[slot] !== number) slot++;
  return slot;
}

function nearestToFinished({ ties }: Field, slots: number[]): number {
  let nearest = FREE;
  let fewest = 9;
  for (const number of slots) {
    if (number !== FREE && sizeOfMask(ties[number]) < fewest) {
      nearest = number;
      fewest = sizeOfMask(ties[number]);
    }
  }
  return nearest;
}
