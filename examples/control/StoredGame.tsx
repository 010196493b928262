import { Minesweeper } from 'minesweeper-react';
import type { ReactElement } from 'react';

export default function StoredGame(): ReactElement {
  return <Minesweeper difficulty="intermediate" storageKey="my-game" />;
}
