import { inSteps } from 'minesweeper-core/solver';
import { serve } from './serve.ts';
import type { SolverCalls } from './solve.ts';

serve<SolverCalls>(inSteps);
