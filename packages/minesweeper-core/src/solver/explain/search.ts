// The search for a short proof: direct reasoning where it will do, and else a supposition that cannot be.
// Suppositions do not nest: such proofs run to dozens of steps, which teach nothing.
import type { Steps, Work } from '../work.ts';
import { excessOf, lengthOf, placesIn, type Claim } from './claim.ts';
import { partsOf, sizeOf, type Clues, type Places } from './clues.ts';
import { findDirectClaims } from './direct.ts';

/** What the clues are known to decide, and which of it is to be proven. */
export interface Goal {
  safe: Places;
  mines: Places;
  wanted: Places;
}

/** No refutation is shorter: the supposition, a consequence, the contradiction and the conclusion. */
const SHORTEST_REFUTATION = 4;

/** The decisions that prove the wanted places, in order. If the search sticks, they prove only some. */
export function* findProof(work: Work, clues: Clues, goal: Goal): Steps<Claim[]> {
  const known: Claim[] = [];
  for (let left = goal.wanted; left; left &= ~placesIn(known)) {
    const claim = yield* findNext(work, clues, known, { ...goal, wanted: left });
    if (!claim) break;
    known.push(claim);
  }
  const conclusions = known.filter((claim) => claim.places & goal.wanted);
  return known.filter((claim) => conclusions.some((last) => last === claim || last.premises.has(claim)));
}

function* findNext(work: Work, clues: Clues, known: Claim[], goal: Goal): Steps<Claim | undefined> {
  const pick = (claims: Claim[]): Claim | undefined =>
    least(claims, (claim) => [
      claim.length,
      claim.places & goal.wanted ? 0 : 1,
      claim.ofMines ? 0 : 1,
      -claim.least,
    ]);
  const direct = yield* findDirectClaims(work, clues, known);
  if (direct.some((claim) => claim.length <= SHORTEST_REFUTATION)) return pick(direct);

  const decided = placesIn(known);
  const suppositions = [
    ...partsOf(clues, goal.safe & ~decided).map((places) => suppose(places, true)),
    ...partsOf(clues, goal.mines & ~decided).map((places) => suppose(places, false)),
  ];
  const found = [...direct];
  for (const supposition of suppositions) found.push(...(yield* refute(work, clues, known, supposition)));
  return pick(found);
}

function suppose(places: Places, ofMines: boolean): Claim {
  const premises = new Set<Claim>();
  return { places, ofMines, least: 1, groups: [], premises, length: 0 };
}

/** Follows a supposition, and returns its refutation if it leads to a contradiction. */
function* refute(work: Work, clues: Clues, given: Claim[], supposition: Claim): Steps<Claim[]> {
  const known = [...given, supposition];
  for (;;) {
    const claims = yield* findDirectClaims(work, clues, known);
    const next = least(claims, (claim) => [
      excessOf(clues, claim) > 0 ? 0 : 1,
      claim.length + lengthOf([...claim.premises].filter((premise) => !given.includes(premise))),
    ]);
    if (!next) return [];
    known.push(next);
    if (excessOf(clues, next) <= 0) continue;

    const consequences = known.slice(given.length + 1).filter((claim) => next.premises.has(claim));
    const argument = [supposition, ...consequences, next];
    const { places, ofMines } = supposition;
    const premises = new Set(given.filter((claim) => next.premises.has(claim)));
    const length = lengthOf(argument) + 2;
    return [
      { places, ofMines: !ofMines, least: sizeOf(clues, places), groups: [], argument, premises, length },
    ];
  }
}

/** The first claim with the least costs, of which each only breaks the ties of those before it. */
function least(claims: Claim[], costsOf: (claim: Claim) => number[]): Claim | undefined {
  const costed = claims.map((claim) => ({ claim, costs: costsOf(claim) }));
  return costed.toSorted((a, b) => a.costs.map((cost, i) => cost - b.costs[i]).find(Boolean) ?? 0)[0]?.claim;
}
