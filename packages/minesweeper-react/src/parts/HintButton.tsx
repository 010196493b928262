import { forwardRef, type ButtonHTMLAttributes, type ForwardedRef, type ReactElement } from 'react';
import { usePart } from './appearance.tsx';
import type { AppearanceProps } from './props.ts';

/** The props of `<HintButton>`. */
export interface HintButtonProps extends AppearanceProps, ButtonHTMLAttributes<HTMLButtonElement> {}

/** The button that asks for a hint. */
export const HintButton = forwardRef(function HintButton(
  props: HintButtonProps,
  ref: ForwardedRef<HTMLButtonElement>,
): ReactElement {
  const { dom, labels, styles } = usePart('ms-button ms-tool', props);
  return (
    <>
      {styles}
      <button type="button" {...dom} ref={ref}>
        {labels.hint}
      </button>
    </>
  );
});
