import { Board, Frame } from 'minesweeper-react';
import type { ReactElement } from 'react';

export default function FrameWithFooter(): ReactElement {
  return (
    <Frame status="playing" footer="Board of the day">
      <Board rows={['.........', '.F2111...', '111001...', '000001F..']} />
    </Frame>
  );
}
