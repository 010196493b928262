import { forwardRef, type ForwardedRef, type ReactElement } from 'react';
import { useAppearance } from './appearance.tsx';
import { Tool } from './Button.tsx';
import type { ButtonProps } from './props.ts';

/** The props of `<HintButton>`. */
export interface HintButtonProps extends ButtonProps {}

/** The button that asks for a hint. */
export const HintButton = forwardRef(function HintButton(
  props: HintButtonProps,
  ref: ForwardedRef<HTMLButtonElement>,
): ReactElement {
  const { labels } = useAppearance(props);
  return (
    <Tool {...props} partName="hintButton" buttonRef={ref}>
      {labels.hint}
    </Tool>
  );
});
