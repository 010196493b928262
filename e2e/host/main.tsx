// A bare page on which the end-to-end tests mount games.
import type { GameAction } from 'minesweeper-core';
import { Minesweeper, type MinesweeperProps } from 'minesweeper-react';
import { StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

declare global {
  interface Window {
    /** Adds a game to the container, or to the page. */
    mount: (props: MinesweeperProps, container?: Element | ShadowRoot) => void;
    /** What the games have dispatched. */
    actions: GameAction[];
  }
}

window.actions = [];
window.mount = (props, container) => {
  const root = createRoot(container ?? document.body.children[0].appendChild(document.createElement('div')));
  flushSync(() =>
    root.render(
      <StrictMode>
        <Minesweeper {...props} onAction={(action) => window.actions.push(action)} />
      </StrictMode>,
    ),
  );
};
