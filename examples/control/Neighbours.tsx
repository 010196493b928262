import { neighbours, type Point } from 'minesweeper-core';
import { Minesweeper, useMinesweeper } from 'minesweeper-react';
import { useState, type ReactElement } from 'react';

export default function Neighbours(): ReactElement {
  const [last, setLast] = useState<Point>({ x: 4, y: 4 });
  const game = useMinesweeper({ seed: 1, hints: true, onMove: ({ move }) => setLast(move) });
  const around = neighbours(game.view, last);
  return (
    <Minesweeper
      game={game}
      highlights={around.map(({ x, y }) => ({ x, y, kind: 'proof' }))}
      note={`Row ${last.y + 1}, column ${last.x + 1} has ${around.length} neighbours.`}
    />
  );
}
