import { MAX_SIDE, type Point } from 'minesweeper-core';

const PAGE_ROWS = 10;

/** Where a key moves the focus, if it is one that does. The result may be off the board. */
export function cellAfterKey(
  { key, ctrlKey, metaKey, altKey }: KeyboardEvent,
  { x, y }: Point,
): Point | undefined {
  if (altKey) return undefined;
  if (ctrlKey || metaKey) return { Home: { x: 0, y: 0 }, End: { x: MAX_SIDE, y: MAX_SIDE } }[key];
  return {
    Home: { x: 0, y },
    End: { x: MAX_SIDE, y },
    ArrowLeft: { x: x - 1, y },
    ArrowRight: { x: x + 1, y },
    ArrowUp: { x, y: y - 1 },
    ArrowDown: { x, y: y + 1 },
    PageUp: { x, y: y - PAGE_ROWS },
    PageDown: { x, y: y + PAGE_ROWS },
  }[key];
}

/**
 * The name of a key in lower case, or nothing if it is part of a shortcut.
 * On a keyboard without Latin letters, a letter is the one that its place has on a US keyboard.
 */
export function plainKey({ key, code, ctrlKey, metaKey, altKey }: KeyboardEvent): string | undefined {
  if (ctrlKey || metaKey || altKey) return undefined;
  return (key > '~' ? code.replace('Key', '') : key).toLowerCase();
}
