import { Minesweeper } from 'minesweeper-react';
import type { ReactElement } from 'react';

const css = `
  .paper { --ms-cell-size: 30px; padding: 16px; color: #243b6b; background: #fffdf5; font: 20px Georgia, serif; }
  .paper [data-part=cell] { border: 1px solid #c4d3ee; }
  .paper [data-state=covered] { background: repeating-linear-gradient(135deg, #8ea3cf 0 1px, #0000 0 5px); }
  .paper [data-pressed] { background: none; }
  .paper [data-state=exploded] { color: #c22; }
  .paper button { padding: 0; border: 0; color: inherit; background: none; font: inherit; }
  .paper [aria-pressed=true] { text-decoration: underline; }
`;

export default function PaperGame(): ReactElement {
  return (
    <>
      <style>{css}</style>
      <Minesweeper theme="none" className="paper" />
    </>
  );
}
