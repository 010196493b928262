// Mounts our game or react-minesweeper, and times each click from its event to the change in the DOM.
import { Minesweeper } from 'minesweeper-react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import peerModule from 'react-minesweeper';
import 'react-minesweeper/lib/minesweeper.css';

declare global {
  interface Window {
    mountGame: (isOurs: boolean, layout: string[], startEvent: string) => void;
    clickTimes: number[];
  }
}

const Peer = 'default' in peerModule ? peerModule.default : peerModule;

window.clickTimes = [];
window.mountGame = (isOurs, layout, startEvent) => {
  const container = document.body.appendChild(document.createElement('div'));
  container.style.width = isOurs ? '' : 'max-content';
  // The peer draws one random number a cell, so this gives it our layout.
  const cells = layout.join('');
  const { random } = Math;
  let drawn = 0;
  const root = createRoot(container);
  if (!isOurs) Math.random = () => Number(cells[drawn++] === '*');
  flushSync(() =>
    root.render(
      isOurs ? (
        <Minesweeper layout={layout} />
      ) : (
        <Peer width={layout[0].length} height={layout.length} bombChance={0.5} />
      ),
    ),
  );
  Math.random = random;

  let start = 0;
  addEventListener(startEvent, () => (start = performance.now()), true);
  new MutationObserver(() => window.clickTimes.push(performance.now() - start)).observe(container, {
    subtree: true,
    attributeFilter: [isOurs ? 'data-state' : 'class'],
  });
};
