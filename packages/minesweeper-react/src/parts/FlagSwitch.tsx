import { forwardRef, type ButtonHTMLAttributes, type ForwardedRef, type ReactElement } from 'react';
import { usePart } from './appearance.tsx';
import { cellArt } from './art.tsx';
import { Icon } from './Icon.tsx';
import type { AppearanceProps } from './props.ts';

/** The props of `<FlagSwitch>`. */
export interface FlagSwitchProps extends AppearanceProps, ButtonHTMLAttributes<HTMLButtonElement> {
  /** Whether flag mode is on. */
  on?: boolean;
}

/** The switch for flag mode, in which a tap marks a cell and does not reveal it. */
export const FlagSwitch = forwardRef(function FlagSwitch(
  { on = false, ...props }: FlagSwitchProps,
  ref: ForwardedRef<HTMLButtonElement>,
): ReactElement {
  const { dom, labels, icons, styles } = usePart('flagSwitch', props, 'ms-button ms-tool');
  return (
    <>
      {styles}
      <button type="button" aria-pressed={on} {...dom} ref={ref}>
        {icons.flag === undefined ? cellArt.flag : <Icon>{icons.flag}</Icon>}
        <span>{labels.flagMode}</span>
      </button>
    </>
  );
});
