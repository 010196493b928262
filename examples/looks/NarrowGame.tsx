import { Minesweeper } from 'minesweeper-react';
import type { ReactElement } from 'react';

export default function NarrowGame(): ReactElement {
  return (
    <div style={{ width: 320 }}>
      <Minesweeper difficulty="expert" />
    </div>
  );
}
