// A game with no seed draws one from `Math.random`. With this set-up, a test deals the same boards in every run.
import { beforeEach } from 'vitest';
import { createRandom } from '../board/random.ts';

const STEPS = 2 ** 30;

beforeEach(() => {
  const random = createRandom('tests');
  Math.random = () => random(STEPS) / STEPS;
});
