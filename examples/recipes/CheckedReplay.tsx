import { createGame, gameMoves, gameReducer, MinesweeperError, type GameOptions } from 'minesweeper-core';
import { createPlayback, loadReplay, saveReplay } from 'minesweeper-core/replay';
import { Minesweeper } from 'minesweeper-react';
import { useRecordedMinesweeper } from 'minesweeper-react/replay';
import { useState, type ReactElement } from 'react';

// The server's half. It needs no React and no DOM: move it behind two routes.

const issuedAt = new Map<string, number>();
const boardFor = (seed: string): GameOptions => ({ difficulty: 'beginner', seed, start: { x: 4, y: 4 } });

export async function issueBoard(): Promise<string> {
  const seed = crypto.randomUUID();
  issuedAt.set(seed, Date.now());
  return seed;
}

export async function checkReplay(seed: string, text: string): Promise<string> {
  const since = issuedAt.get(seed);
  if (since === undefined) return 'Refused: this board was never issued, or was handed in before.';
  issuedAt.delete(seed);
  // The times in a replay are whatever the sender wrote. Only this clock is ours.
  const seconds = (Date.now() - since) / 1000;

  try {
    const replay = loadReplay(text);
    if (replay.assisted) return 'Refused: the game was assisted.';
    // So are its mines and its rules. Take only its moves, and make them on our own board.
    const playback = createPlayback(replay);
    const moves = gameMoves(playback.gameBefore(playback.moveTimes.length));
    const { view } = moves.reduce(gameReducer, createGame(boardFor(seed)));
    if (view.status !== 'won') return 'Refused: these moves do not clear the board.';
    return `Accepted: ${seconds.toFixed(1)} s by the server's clock.`;
  } catch (error) {
    if (error instanceof MinesweeperError) return `Refused: ${error.message}`;
    throw error;
  }
}

// The browser's half.

function RankedGame({ seed }: { seed: string }): ReactElement {
  const [verdict, setVerdict] = useState('Clear the board to hand it in.');
  const game = useRecordedMinesweeper({
    ...boardFor(seed),
    restart: 'retry',
    onWin: async () => setVerdict(await checkReplay(seed, saveReplay(game.replay()))),
  });
  return <Minesweeper game={game} header={null} note={verdict} />;
}

export default function CheckedReplay(): ReactElement {
  const [seed, setSeed] = useState<string>();
  return (
    <div style={{ display: 'grid', gap: 12, justifyItems: 'start' }}>
      <button onClick={async () => setSeed(await issueBoard())}>Start a ranked game</button>
      {seed && <RankedGame key={seed} seed={seed} />}
    </div>
  );
}
