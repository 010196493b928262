import { Minesweeper } from 'minesweeper-react';
import type { ReactElement } from 'react';

export default function FittedToBox(): ReactElement {
  return (
    <div style={{ maxWidth: '100%', height: 400, resize: 'both', overflow: 'auto', border: '1px dashed' }}>
      <Minesweeper fit="contain" />
    </div>
  );
}
