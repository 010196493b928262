// Reads a mounted board through its public markup.

const CHARACTERS: Record<string, string> = {
  covered: '.',
  flag: 'F',
  question: '?',
  mine: '*',
  exploded: 'X',
  'wrong-flag': '!',
};

export function cell(x: number, y: number, root: ParentNode = document): HTMLElement {
  const element = root.querySelector<HTMLElement>(`[role="gridcell"][data-x="${x}"][data-y="${y}"]`);
  if (!element) throw new Error(`No cell is mounted at (${x}, ${y}).`);
  return element;
}

/** The mounted rows, drawn as in a view. */
export function drawn(root: ParentNode = document): string[] {
  return Array.from(root.querySelectorAll('[role="row"]'), (row) =>
    Array.from(
      row.querySelectorAll<HTMLElement>('[role="gridcell"]'),
      ({ dataset }) => dataset.count ?? CHARACTERS[dataset.state ?? ''],
    ).join(''),
  );
}
