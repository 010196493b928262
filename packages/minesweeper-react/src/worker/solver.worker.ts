import { serve } from './serve.ts';
import type { SolverCalls } from './solve.ts';
import { solverTasks } from './solver-tasks.ts';

serve<SolverCalls>(solverTasks);
