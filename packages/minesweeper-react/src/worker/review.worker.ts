import { tasks } from './review-tasks.ts';
import type { ReviewCalls } from './review.ts';
import { serve } from './serve.ts';

serve<ReviewCalls>(tasks);
