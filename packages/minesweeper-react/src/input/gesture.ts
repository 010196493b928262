/** A press that is going on. */
export interface Gesture {
  /** Gets each pointer and mouse event of the page, and returns whether the gesture is over. */
  follow: (event: MouseEvent) => boolean;
  /** The browser asked for a context menu. */
  menu?: () => void;
  stop?: () => void;
}

const EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'mousedown', 'mouseup'] as const;

/**
 * Feeds a gesture with the events of the whole page, since a press may end anywhere. `onEnd` gets the
 * event that ended it, or none if it was broken off. Returns a function that breaks it off.
 */
export function followGesture(page: Window, gesture: Gesture, onEnd: (last?: Event) => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;

  function end(last?: Event): void {
    // Without a reason it would make an exception, stack and all, at the end of every click.
    listening.abort(null);
    gesture.stop?.();
    onEnd(last);
  }

  const breakOff = (): void => end();
  for (const type of EVENTS) {
    page.addEventListener(type, (event) => gesture.follow(event) && end(event), { signal, capture: true });
  }
  page.addEventListener('pointercancel', breakOff, { signal, capture: true });
  page.addEventListener('blur', breakOff, { signal });
  return breakOff;
}
