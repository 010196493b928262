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
  const { dom, labels, styles } = usePart('hintButton', props, 'ms-button ms-tool');
  return (
    <>
      {styles}
      <button type="button" {...dom} ref={ref}>
        {labels.hint}
      </button>
    </>
  );
});
