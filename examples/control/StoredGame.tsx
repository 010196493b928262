import { Minesweeper } from 'minesweeper-react';
import type { ReactElement } from 'react';

export default function StoredGame(): ReactElement {
  return <Minesweeper storageKey="my-game" />;
}
