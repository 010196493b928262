// 3BV and ZiNi straight from their definitions, with no care for speed: the oracle of the statistics.
import type { BoardStats } from '../stats/board-stats.ts';

interface Cell {
  x: number;
  y: number;
  isMine: boolean;
}

export function plainBoardStats(layout: string[]): BoardStats {
  const cells = layout
    .flatMap((row, y) => row.split('').map((cell, x): Cell => ({ x, y, isMine: cell === '*' })))
    .toSorted((a, b) => a.x - b.x || a.y - b.y);
  const block = (cell: Cell): Cell[] =>
    cells.filter(({ x, y }) => Math.abs(x - cell.x) < 2 && Math.abs(y - cell.y) < 2);
  const safe = cells.filter(({ isMine }) => !isMine);
  const zeros = safe.filter((cell) => !block(cell).some(({ isMine }) => isMine));
  const lone = safe.filter((cell) => !block(cell).some((next) => zeros.includes(next)));

  function groups(members: Cell[]): Cell[][] {
    const found: Cell[][] = [];
    for (const member of members) {
      if (found.flat().includes(member)) continue;
      const group = new Set([member]);
      for (const cell of group) for (const next of block(cell)) if (members.includes(next)) group.add(next);
      found.push([...group]);
    }
    return found;
  }
  const openings = groups(zeros);

  function zini(isHuman: boolean): number {
    const done = new Set<Cell>();
    const isLeft = (cell: Cell): boolean => !done.has(cell);
    let clicks = 0;
    function open(cell: Cell): void {
      if (done.has(cell)) return;
      done.add(cell);
      if (zeros.includes(cell)) block(cell).forEach(open);
    }
    function click(cell: Cell): void {
      clicks += Number(isLeft(cell));
      open(cell);
    }
    function gain(cell: Cell): number {
      const left = block(cell).filter(isLeft);
      const units = left.filter((next) => lone.includes(next)).length;
      const touched = openings.filter((opening) => opening.some((zero) => left.includes(zero))).length;
      return units + touched - left.filter(({ isMine }) => isMine).length - 1 - Number(isLeft(cell));
    }

    if (isHuman) zeros.forEach(click);
    while (safe.some(isLeft)) {
      const [best] = safe.filter((cell) => !isHuman || done.has(cell)).toSorted((a, b) => gain(b) - gain(a));
      if (best && gain(best) >= 0) {
        [best, ...block(best).filter(({ isMine }) => isMine)].forEach(click);
        clicks++;
        block(best).forEach(open);
      } else {
        click(safe.filter((cell) => isLeft(cell) && (zeros.includes(cell) || lone.includes(cell)))[0]);
      }
    }
    return clicks;
  }

  const counts = {
    bbbv: openings.length + lone.length,
    openings: openings.length,
    islands: groups(lone).length,
  };
  return { ...counts, zini: zini(false), humanZini: zini(true) };
}
