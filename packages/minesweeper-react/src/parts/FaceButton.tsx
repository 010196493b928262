import { forwardRef, type ForwardedRef, type ReactElement } from 'react';
import { usePart } from './appearance.tsx';
import { faceArt } from './art.tsx';
import { Icon } from './Icon.tsx';
import type { FaceButtonProps } from './props.ts';

/** The face, which starts a new game. Children take the place of its picture. */
export const FaceButton = forwardRef(function FaceButton(
  { face = 'smile', pressed = false, children, ...props }: FaceButtonProps,
  ref: ForwardedRef<HTMLButtonElement>,
): ReactElement {
  const { dom, labels, icons, styles } = usePart('face', props, 'ms-button');
  return (
    <>
      {styles}
      <button
        type="button"
        aria-label={labels.newGame}
        data-face={face}
        data-pressed={pressed ? '' : undefined}
        {...dom}
        ref={ref}
      >
        {children ?? (icons[face] === undefined ? faceArt[face] : <Icon>{icons[face]}</Icon>)}
      </button>
    </>
  );
});
