import { forwardRef, type ForwardedRef, type HTMLAttributes, type ReactElement } from 'react';
import { usePart } from '../parts/appearance.tsx';

/** The place below a board for a sentence or two. */
export const Note = forwardRef(function Note(
  props: HTMLAttributes<HTMLDivElement>,
  ref: ForwardedRef<HTMLDivElement>,
): ReactElement {
  const { dom, labels } = usePart('note', props);
  return <div lang={labels.lang} {...dom} ref={ref} />;
});
