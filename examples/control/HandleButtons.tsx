import { Minesweeper, type BoardHandle } from 'minesweeper-react';
import { useRef, useState, type PointerEvent, type ReactElement } from 'react';

export default function HandleButtons(): ReactElement {
  const board = useRef<BoardHandle>(null);
  const [place, setPlace] = useState('Point at a cell.');

  function showPlace({ clientX, clientY }: PointerEvent): void {
    const cell = board.current?.cellAt(clientX, clientY);
    if (cell) setPlace(`x ${cell.x}, y ${cell.y}`);
  }

  return (
    <div style={{ maxWidth: 400 }}>
      <Minesweeper difficulty="expert" handleRef={board} onPointerMove={showPlace} footer={place} />
      <p style={{ display: 'flex', flexWrap: 'wrap', gap: 8 }}>
        <button onClick={() => board.current?.focusCell({ x: 29, y: 15 })}>Focus the last</button>
        <button onClick={() => board.current?.scrollToCell({ x: 0, y: 0 })}>Scroll back</button>
        <button onClick={() => board.current?.announce('Good luck!')}>Announce</button>
      </p>
    </div>
  );
}
