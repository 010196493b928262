import { Button } from 'minesweeper-react';
import { Puzzle } from 'minesweeper-react/learn';
import { useState, type ReactElement } from 'react';

export default function EndlessPractice(): ReactElement {
  const [seed, setSeed] = useState(1);
  const [streak, setStreak] = useState(0);
  return (
    <>
      <Puzzle
        pattern="1-2"
        seed={seed}
        onSolve={({ mistakes, hints }) => setStreak(mistakes + hints === 0 ? streak + 1 : 0)}
        footer={<Button onClick={() => setSeed(seed + 1)}>Next</Button>}
      />
      <p role="status">{`${streak} in a row`}</p>
    </>
  );
}
