import { useEffect, useState, type ReactElement } from 'react';
import { useAppearance } from '../parts/appearance.tsx';
import type { HelpNoteProps } from './HelpNote.tsx';
import { Note } from './Note.tsx';

/** Loads the solver's note when there is first something to say. `React.lazy` would throw to the host if that fails. */
export function LazyHelpNote(props: HelpNoteProps): ReactElement | null {
  const { labels } = useAppearance();
  const [loaded, setLoaded] = useState<typeof import('./HelpNote.tsx') | 'failed'>();
  const { hint, risks, error, working } = props.help;
  const isNeeded = Boolean(hint || risks || error || working);

  useEffect(() => {
    if (isNeeded) import('./HelpNote.tsx').then(setLoaded, () => setLoaded('failed'));
  }, [isNeeded]);

  if (loaded === 'failed') return isNeeded ? <Note role="alert">{labels.solverUnavailable}</Note> : null;
  return loaded ? <loaded.HelpNote {...props} /> : null;
}
