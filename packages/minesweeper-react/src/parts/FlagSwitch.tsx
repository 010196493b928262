import { forwardRef, memo, type ButtonHTMLAttributes, type ForwardedRef, type ReactElement } from 'react';
import { usePart } from './appearance.tsx';
import { cellArt } from './art.tsx';
import type { AppearanceProps } from './props.ts';

/** The props of `<FlagSwitch>`. */
export interface FlagSwitchProps extends AppearanceProps, ButtonHTMLAttributes<HTMLButtonElement> {
  /** Whether flag mode is on. */
  on?: boolean;
}

/** The switch for flag mode, in which a tap marks a cell and does not reveal it. */
export const FlagSwitch = memo(
  forwardRef(function FlagSwitch(
    { on = false, ...props }: FlagSwitchProps,
    ref: ForwardedRef<HTMLButtonElement>,
  ): ReactElement {
    const { dom, labels, styles } = usePart('ms-button ms-tool ms-flag-switch', props);
    return (
      <>
        {styles}
        <button type="button" aria-pressed={on} {...dom} ref={ref}>
          {cellArt.flag}
          {labels.flagMode}
        </button>
      </>
    );
  }),
);
