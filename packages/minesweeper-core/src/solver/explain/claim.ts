import { sizeOf, type Clue, type Clues, type Places } from './clues.ts';

/**
 * That some places hold at least so many mines, or at least so many safe cells. "At most one mine in three cells"
 * is "at least two safe cells", so one rule serves both. A claim on all its cells decides them, and a claim on
 * more cells than it has is a contradiction.
 */
export interface Claim {
  places: Places;
  ofMines: boolean;
  least: number;
  /** The clue that it follows from. A supposition has none, and neither has its refutation. */
  clue?: Clue;
  /** The claims on the clue's other places that it counts. */
  groups: Claim[];
  /** For a refutation: the supposition, what follows from it, and the contradiction. */
  argument?: Claim[];
  /** The earlier decisions and suppositions that it rests on, however indirectly. */
  premises: ReadonlySet<Claim>;
  /** How many steps it takes to tell, without its premises. */
  length: number;
}

/** Above 0 for a contradiction, 0 for a decision, and below 0 for a group. */
export function excessOf(clues: Clues, { places, least }: Claim): number {
  return least - sizeOf(clues, places);
}

/** The places of all these claims. */
export function placesIn(claims: readonly Claim[]): Places {
  return claims.reduce((places, claim) => places | claim.places, 0n);
}

/** The steps that it takes to tell all these claims. */
export function lengthOf(claims: Iterable<Claim>): number {
  let length = 0;
  for (const claim of claims) length += claim.length;
  return length;
}
