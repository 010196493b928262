import { Minesweeper } from 'minesweeper-react';
import type { ReactElement } from 'react';

export default function PhoneGame(): ReactElement {
  return (
    <div style={{ width: 360, maxWidth: '100%', height: 640, resize: 'both', overflow: 'auto' }}>
      <Minesweeper difficulty="expert" fit="contain" turn="auto" zoom style={{ '--ms-cell-min': '8px' }} />
    </div>
  );
}
