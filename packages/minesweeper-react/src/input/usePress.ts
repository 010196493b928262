import { useRef, useState } from 'react';
import type { Press } from './surface.ts';

/** What looks pressed. A pointer that moves within one cell renders nothing. */
export function usePress(
  onChange?: (pressed: boolean) => void,
): [Press | undefined, (press?: Press) => void] {
  const [press, setPress] = useState<Press>();
  const newest = useRef(press);

  function update(next?: Press): void {
    const last = newest.current;
    if (last?.x === next?.x && last?.y === next?.y && last?.wide === next?.wide) return;
    newest.current = next;
    setPress(next);
    if (!last || !next) onChange?.(!last);
  }

  return [press, update];
}
