import { forwardRef, type ButtonHTMLAttributes, type ForwardedRef, type ReactElement } from 'react';
import { usePart } from './appearance.tsx';
import type { AppearanceProps } from './props.ts';

/** The props of `<Button>`. */
export interface ButtonProps extends AppearanceProps, ButtonHTMLAttributes<HTMLButtonElement> {}

/** A button of your own in the look of the theme, to stand beside ours. */
export const Button = forwardRef(function Button(
  props: ButtonProps,
  ref: ForwardedRef<HTMLButtonElement>,
): ReactElement {
  const { dom, styles } = usePart('button', props, 'ms-tool');
  return (
    <>
      {styles}
      <button type="button" {...dom} ref={ref} />
    </>
  );
});
