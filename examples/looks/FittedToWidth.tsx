import { Minesweeper } from 'minesweeper-react';
import type { ReactElement } from 'react';

export default function FittedToWidth(): ReactElement {
  return (
    <div
      style={{ width: 360, maxWidth: '100%', resize: 'horizontal', overflow: 'auto', border: '1px dashed' }}
    >
      <Minesweeper fit="width" />
    </div>
  );
}
