import type { ReactNode } from 'react';

/** The CSS length of so many cells. */
export function cellsLong(cells: number): string {
  return `calc(var(--_cell) * ${cells})`;
}

/** Renders the given rows or cells, with an empty box in the place of each run that is left out. */
export function withGaps(
  indices: readonly number[],
  side: 'width' | 'height',
  render: (index: number) => ReactNode,
): ReactNode[] {
  const nodes: ReactNode[] = [];
  let expected = 0;
  for (const index of indices) {
    if (index > expected) {
      nodes.push(
        <div
          key={`after ${expected}`}
          className="ms-gap"
          aria-hidden
          style={{ [side]: cellsLong(index - expected) }}
        />,
      );
    }
    nodes.push(render(index));
    expected = index + 1;
  }
  return nodes;
}
