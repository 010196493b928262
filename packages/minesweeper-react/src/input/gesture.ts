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
  function listen(method: 'addEventListener' | 'removeEventListener'): void {
    // Only mouse and pointer events reach `follow`; the union of the two methods loses that overload.
    for (const type of EVENTS) page[method](type, follow as EventListener, true);
    page[method]('pointercancel', breakOff, true);
    page[method]('blur', breakOff);
  }

  function follow(event: MouseEvent): void {
    if (gesture.follow(event)) end(event);
  }

  function breakOff(): void {
    end();
  }

  function end(last?: Event): void {
    listen('removeEventListener');
    gesture.stop?.();
    onEnd(last);
  }

  listen('addEventListener');
  return breakOff;
}
