import { LONE, MINE, ZERO, type BoardStructure } from './board-structure.ts';

const NO_CANDIDATE = -128;

/**
 * ZiNi: the clicks that a fixed greedy procedure needs to clear a known board with flags and chords. It chords
 * wherever that saves the most clicks, the first cell in scan order among equals, and else makes a plain click.
 * The `human` procedure starts with the openings, and then chords only cells that are already open.
 *
 * A cell's gain is the 3BV that chording it would solve, less the clicks that this takes. Each click changes
 * only the gains around it, so they are kept up to date in a tournament tree and not worked out afresh.
 */
export function zini(structure: BoardStructure, procedure: 'greedy' | 'human'): number {
  const { kinds, around, openings, openingOf } = structure;
  const gains = firstGains(structure);
  const isDone = new Uint8Array(kinds.length);
  const tournament = createTournament(kinds.length);
  let unsolved = structure.bbbv;
  let clicks = 0;

  function addGain(cell: number, change: number): void {
    gains[cell] += change;
    if (kinds[cell] > MINE && (procedure === 'greedy' || isDone[cell])) tournament.set(cell, gains[cell]);
  }

  function uncover(cell: number): void {
    if (isDone[cell]) return;
    isDone[cell] = 1;
    addGain(cell, 1);
  }

  function open(cell: number): void {
    if (isDone[cell] || kinds[cell] <= MINE) return;
    if (kinds[cell] === ZERO) {
      unsolved--;
      for (const member of openings[openingOf[cell]]) {
        addGain(member, -1);
        uncover(member);
      }
    } else if (kinds[cell] === LONE) {
      unsolved--;
      addGain(cell, -1);
      for (const step of around) addGain(cell + step, -1);
    }
    uncover(cell);
  }

  function flag(cell: number): void {
    isDone[cell] = 1;
    for (const step of around) addGain(cell + step, 1);
  }

  function click(cell: number): void {
    if (isDone[cell]) return;
    clicks++;
    if (kinds[cell] === MINE) flag(cell);
    else open(cell);
  }

  kinds.forEach((_, cell) => addGain(cell, 0));
  structure.given.forEach((isGiven, cell) => {
    if (isGiven && kinds[cell] === MINE) flag(cell);
    else if (isGiven) uncover(cell);
  });
  if (procedure === 'human') for (const [zero] of openings) click(zero);
  let next = 0;
  while (unsolved > 0) {
    if (tournament.best() >= 0) {
      const best = tournament.winner();
      click(best);
      for (const step of around) if (kinds[best + step] === MINE) click(best + step);
      clicks++;
      for (const step of around) open(best + step);
    } else {
      while (isDone[next] || (kinds[next] !== ZERO && kinds[next] !== LONE)) next++;
      click(next);
    }
  }
  return clicks;
}

function firstGains({ kinds, around, openings }: BoardStructure): Int8Array {
  // Every cell costs a click to open and another to chord.
  const gains = new Int8Array(kinds.length).fill(-2);
  for (const opening of openings) for (const cell of opening) gains[cell]++;
  kinds.forEach((kind, cell) => {
    if (kind === LONE) gains[cell]++;
    if (kind === LONE || kind === MINE)
      for (const step of around) gains[cell + step] += kind === LONE ? 1 : -1;
  });
  return gains;
}

interface Tournament {
  set(cell: number, gain: number): void;
  /** The highest gain. */
  best(): number;
  /** The first cell that has the highest gain. */
  winner(): number;
}

/** A tournament tree: a binary tree in an array, with the cells as leaves, where each node holds the greater of its two children. */
function createTournament(cells: number): Tournament {
  const firstLeaf = 2 ** Math.ceil(Math.log2(cells));
  const tree = new Int8Array(2 * firstLeaf).fill(NO_CANDIDATE);
  return {
    set(cell, gain) {
      let value = gain;
      for (let node = firstLeaf + cell; node > 0 && tree[node] !== value; node >>= 1) {
        tree[node] = value;
        value = Math.max(value, tree[node ^ 1]);
      }
    },
    best: () => tree[1],
    winner() {
      let node = 1;
      while (node < firstLeaf) node = tree[2 * node] === tree[node] ? 2 * node : 2 * node + 1;
      return node - firstLeaf;
    },
  };
}
