import type { BoardSize } from '../board/size.ts';

// The core is compiled without the types of Node and of the DOM.
declare const process: { env: { NODE_ENV?: string } };
declare const console: { warn(message: string): void };

const SIZE_FIELDS = ['width', 'height', 'mines'] as const;

/** Warns in development if the options have a `width`, `height` or `mines` that the game's size ignores. */
export function warnOfIgnoredSize(options: object, size: BoardSize): void {
  try {
    if (process.env.NODE_ENV !== 'production') warn(options, size);
  } catch {
    // There is no `process`. A `typeof` test would not do: bundlers replace the expression, but define none either.
  }
}

function warn(given: Partial<BoardSize>, size: BoardSize): void {
  const ignored = SIZE_FIELDS.filter((name) => given[name] !== undefined && given[name] !== size[name]);
  if (ignored.length === 0) return;
  console.warn(
    `Minesweeper ignored ${ignored.join(', ')}: a size goes in the option difficulty, ` +
      'as in { difficulty: { width: 20, height: 20, mines: 30 } }.',
  );
}
