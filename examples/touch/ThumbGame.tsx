import { Minesweeper } from 'minesweeper-react';
import type { ReactElement } from 'react';

export default function ThumbGame(): ReactElement {
  return (
    <Minesweeper
      layout={['..*..', '..*..', '.....', '.....']}
      holdMs={250}
      holdToReveal
      chordToFlag
      feedback={{ sound: true, vibration: true }}
      style={{ '--ms-cell-size': '44px' }}
    />
  );
}
