import { tasks, type ReviewCalls } from './review-tasks.ts';
import { serve } from './serve.ts';

serve<ReviewCalls>(tasks);
