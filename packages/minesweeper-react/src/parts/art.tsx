// The pictures on cells and faces. They have no colours of their own: the themes paint them by class.
import type { ReactElement, ReactNode } from 'react';
import type { CellState } from '../view/cell-state.ts';
import type { Face } from './props.ts';

function picture(side: number, shapes: ReactNode): ReactElement {
  return (
    <svg className="ms-art" viewBox={`0 0 ${side} ${side}`} aria-hidden>
      {shapes}
    </svg>
  );
}

const flag = (
  <>
    <path d="M10 9h2v4l3 2h1v2H4v-2h1l5-2z" />
    <path className="ms-pennant" d="M12 2v9h-2L3 6.5 10 2z" />
  </>
);

/** The picture of each state that has one. */
export const cellArt: Partial<Record<CellState, ReactElement>> = {
  flag: picture(20, flag),
  question: picture(
    20,
    <path className="ms-line" d="M6.5 7.5c0-4.5 7-4.5 7-.5 0 2.5-3.5 2.5-3.5 5.5m0 2V17" />,
  ),
  mine: picture(
    20,
    <>
      <path d="M9 1h2v18H9zM1 9h18v2H1zM3 4.4 4.4 3 17 15.6 15.6 17zM15.6 3 17 4.4 4.4 17 3 15.6z" />
      <circle cx="10" cy="10" r="6.5" />
      <circle className="ms-glint" cx="7.9" cy="7.9" r="1.6" />
    </>,
  ),
  exploded: picture(
    20,
    <>
      <path
        className="ms-blast"
        d="m10-1 2.3 5.5 5.5-2.3-2.3 5.5L21 10l-5.5 2.3 2.3 5.5-5.5-2.3L10 21l-2.3-5.5-5.5 2.3 2.3-5.5L-1 10l5.5-2.3-2.3-5.5 5.5 2.3z"
      />
      <circle cx="10" cy="10" r="5" />
      <circle className="ms-glint" cx="8.4" cy="8.4" r="1.3" />
    </>,
  ),
  'wrong-flag': picture(
    20,
    <>
      <g opacity=".55">{flag}</g>
      <path className="ms-line" d="m3 3 14 14m0-14L3 17" />
    </>,
  ),
};

function face(lines: string, fills?: string): ReactElement {
  return picture(
    28,
    <>
      <circle className="ms-skin" cx="14" cy="14" r="12.5" />
      <path className="ms-features" d={lines} />
      <path d={fills} />
    </>,
  );
}

function eyes(y: number, radius: number): string {
  const dot = `a${radius} ${radius} 0 1 0 .01 0z`;
  return `M10 ${y}${dot}M18 ${y}${dot}`;
}

/** The picture of each expression. */
export const faceArt: Record<Face, ReactElement> = {
  smile: face('M8 17c2.5 4.8 9.5 4.8 12 0', eyes(9.2, 1.7)),
  worried: face('M14 16a2.7 3.1 0 1 0 .01 0z', eyes(8, 2.2)),
  won: face(
    'M9.5 19c2.3 3 6.7 3 9 0M2.3 13 6 9.7h16l3.7 3.3',
    'M5.5 9h7.7v3c0 4.7-7.7 4.7-7.7 0zm9.3 0h7.7v3c0 4.7-7.7 4.7-7.7 0z',
  ),
  lost: face('m8 9 4 4m0-4-4 4m8-4 4 4m0-4-4 4M9 20.5c2.3-3.7 7.7-3.7 10 0'),
};
