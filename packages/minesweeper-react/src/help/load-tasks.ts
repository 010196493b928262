/** The solver's tasks. A plain game never fetches them. */
export function loadTasks(): Promise<typeof import('./tasks.ts')> {
  return import('./tasks.ts');
}

/** The solver for the main thread. */
export function loadSolver(): Promise<typeof import('../worker/main-thread.ts')> {
  return import('../worker/main-thread.ts');
}
