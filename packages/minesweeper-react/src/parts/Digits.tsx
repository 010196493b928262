import { memo, type ReactNode } from 'react';
import type { Theme } from './props.ts';

const DIGIT_WIDTH = 21;

/** Where each of the seven segments starts, its outline, and the characters that light it. */
const SEGMENTS: readonly [x: number, y: number, outline: string, litBy: string][] = [
  [0.7, 0, 'h15.6l-4 4h-7.6z', '02356789'],
  [0.7, 16, 'l3.6-2h8.4l3.6 2-3.6 2h-8.4z', '2345689-'],
  [0.7, 32, 'h15.6l-4-4h-7.6z', '0235689'],
  [0, 0.7, 'l4 4v8.3l-4 2.3z', '045689'],
  [17, 0.7, 'l-4 4v8.3l4 2.3z', '01234789'],
  [0, 31.3, 'l4-4v-8.3l-4-2.3z', '0268'],
  [17, 31.3, 'l-4-4v-8.3l4-2.3z', '013456789'],
];

/** A whole number in three places or more: "007", "-02", "1234". */
function spell(value: number): string {
  return value < 0 ? `-${String(-value).padStart(2, '0')}` : String(value).padStart(3, '0');
}

/** A number as seven-segment digits in the classic theme, and as plain text in the other. */
export const Digits = memo(function Digits({ value, theme }: { value: number; theme: Theme }): ReactNode {
  const text = spell(value);
  if (theme !== 'classic') return <span>{text}</span>;
  let lit = '';
  let unlit = '';
  for (let place = 0; place < text.length; place++) {
    for (const [x, y, outline, litBy] of SEGMENTS) {
      const segment = `M${x + place * DIGIT_WIDTH} ${y}${outline}`;
      if (litBy.includes(text[place])) lit += segment;
      else unlit += segment;
    }
  }
  return (
    <svg className="ms-art" viewBox={`-2 -2 ${text.length * DIGIT_WIDTH} 36`} aria-hidden>
      <path d={lit} />
      <path d={unlit} opacity=".14" />
      <desc>{text}</desc>
    </svg>
  );
});
