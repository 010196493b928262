import { Minesweeper } from 'minesweeper-react';
import type { ReactElement } from 'react';

export default function LayeredGame(): ReactElement {
  return (
    <Minesweeper
      theme="modern"
      cssLayer="components"
      classNames={{ frame: 'rounded-none p-6 shadow-xl', cell: 'data-[state=covered]:bg-sky-300' }}
    />
  );
}
