import type { ReactElement } from 'react';

/** The group makes `split` keep each name, at the odd indices. */
const PATTERN_NAME = /(\d(?:-\d)+)/;

/** A paragraph in which a name such as 1-2-1 is never broken across lines. */
export function Prose({ id, children }: { id?: string; children: string }): ReactElement {
  return (
    <p id={id}>
      {children.split(PATTERN_NAME).map((piece, i) => (
        <span key={i} className={i % 2 === 1 ? 'pattern-name' : undefined}>
          {piece}
        </span>
      ))}
    </p>
  );
}
