import { Board, Counter, FaceButton, Frame, Timer } from 'minesweeper-react';
import type { ReactElement } from 'react';

export default function FrameWithHeader(): ReactElement {
  const header = (
    <>
      <Counter value={8} />
      <FaceButton />
      <Timer timeMs={7000} />
    </>
  );
  return (
    <Frame status="playing" header={header}>
      <Board rows={['.........', '.F2111...', '111001...', '000001F..']} />
    </Frame>
  );
}
