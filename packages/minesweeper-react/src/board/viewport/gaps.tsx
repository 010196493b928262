import type { ReactNode } from 'react';
import type { Range } from './range.ts';

/** The CSS length of so many cells. */
export function cellsLong(cells: number): string {
  return `calc(var(--_cell) * ${cells})`;
}

/**
 * Renders a range of rows or cells, and one more that must stay mounted wherever it is.
 * An empty box takes the place of each run that is left out.
 */
export function withGaps(
  { from, to }: Range,
  kept: number | undefined = from,
  side: 'width' | 'height',
  render: (index: number) => ReactNode,
): ReactNode[] {
  const nodes: ReactNode[] = [];
  let expected = 0;

  function add(index: number): void {
    if (index > expected) {
      const style = { [side]: cellsLong(index - expected) };
      nodes.push(<div key={~expected} className="ms-gap" aria-hidden style={style} />);
    }
    nodes.push(render(index));
    expected = index + 1;
  }

  if (kept < from) add(kept);
  for (let index = from; index < to; index++) add(index);
  if (kept >= to) add(kept);
  return nodes;
}
