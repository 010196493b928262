import { Minesweeper } from 'minesweeper-react';
import type { ReactElement } from 'react';

const css = `
  .bubbles[data-part=frame] { border-radius: 28px; padding: 16px; }
  .bubbles [data-part=face], .bubbles .bubble[data-state] { border-radius: 50%; }
`;

export default function Bubbles(): ReactElement {
  return (
    <>
      <style>{css}</style>
      <Minesweeper theme="modern" classNames={{ frame: 'bubbles', cell: 'bubble' }} />
    </>
  );
}
