// Mounts our component or the peer.
import { Minesweeper, type MinesweeperProps } from 'minesweeper-react';
import type { ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import peerModule from 'react-minesweeper';
import 'react-minesweeper/lib/minesweeper.css';

declare global {
  interface Window {
    mountOurs: (props: MinesweeperProps) => void;
    mountPeer: (layout: string[]) => void;
  }
}

const Peer = 'default' in peerModule ? peerModule.default : peerModule;
const root = createRoot(document.body.appendChild(document.createElement('div')));
let games = 0;

function show(game: ReactElement): void {
  flushSync(() =>
    root.render(
      <div key={games++} style={{ height: '95dvh' }}>
        {game}
      </div>,
    ),
  );
}

window.mountOurs = (props) => show(<Minesweeper {...props} />);

window.mountPeer = (layout) => {
  // The peer draws one random number a cell, so this gives it our layout.
  const mines = layout.join('');
  const { random } = Math;
  let drawn = 0;
  Math.random = () => Number(mines[drawn++] === '*');
  show(<Peer width={layout[0].length} height={layout.length} bombChance={0.5} />);
  Math.random = random;
};
