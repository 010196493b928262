import type { ReactElement } from 'react';
import { useAppearance } from '../parts/appearance.tsx';
import { useLazy } from '../react/useLazy.ts';
import type { HelpNoteProps } from './HelpNote.tsx';
import { Note } from './Note.tsx';

const load = (): Promise<typeof import('./HelpNote.tsx')> => import('./HelpNote.tsx');

/** Loads the solver's note when there is first something to say. */
export function LazyHelpNote(props: HelpNoteProps): ReactElement | null {
  const { labels } = useAppearance();
  const { hint, risks, fair, error, working } = props.help;
  const isNeeded = Boolean(hint || risks || fair || error || working);
  const loaded = useLazy(load, isNeeded);
  if (loaded === 'failed') return isNeeded ? <Note role="alert">{labels.solverUnavailable}</Note> : null;
  return loaded ? <loaded.HelpNote {...props} /> : null;
}
