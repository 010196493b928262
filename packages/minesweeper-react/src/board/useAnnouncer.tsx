import { useCallback, useRef, type ReactElement } from 'react';
import type { GameLabels } from '../locales/game.ts';
import { useBeforePaint } from '../react/latest.ts';
import { describeChange, type Moment } from './announcements.ts';

interface Announcer {
  /** The live region, to be rendered. */
  region: ReactElement;
  say: (text: string) => void;
}

/** Tells screen readers what each change to the board did. It writes to the DOM, so it costs no render. */
export function useAnnouncer(moment: Moment, labels: GameLabels): Announcer {
  const region = useRef<HTMLDivElement>(null);
  const last = useRef(moment);

  const say = useCallback((text: string): void => {
    // Rewriting the text node is cheaper than replacing it.
    const node = region.current?.firstChild ?? region.current;
    // Screen readers skip a text that is the same as the last, so a repeat gets a trailing space.
    if (node && text) node.textContent = node.textContent === text ? `${text}\u00a0` : text;
  }, []);

  useBeforePaint(() => {
    say(describeChange(last.current, moment, labels));
    last.current = moment;
  });

  return { region: <div ref={region} role="status" className="ms-announcer" lang={labels.lang} />, say };
}
