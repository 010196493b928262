/** The solver's tasks. A plain game never fetches them. */
export function loadTasks(): Promise<typeof import('./tasks.ts')> {
  return import('./tasks.ts');
}
