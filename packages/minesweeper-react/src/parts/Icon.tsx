import type { ReactElement, ReactNode } from 'react';

interface IconProps {
  /** A picture of ours that lies behind the icon. */
  behind?: ReactNode;
  /** A picture of ours that lies over the icon. */
  over?: ReactNode;
  children: ReactNode;
}

/** A user's icon, in a box as large as our own picture would be. */
export function Icon({ behind, over, children }: IconProps): ReactElement {
  return (
    <span className="ms-icon" aria-hidden>
      {behind}
      <span>{children}</span>
      {over}
    </span>
  );
}
