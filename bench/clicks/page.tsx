// Mounts a game, and times each click from the event that makes its move to the change in the DOM.
import type { Point } from 'minesweeper-core';
import { Minesweeper } from 'minesweeper-react';
import { useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import peerModule from 'react-minesweeper';
import 'react-minesweeper/lib/minesweeper.css';

/** `floor` is the least that any React component can do for a click. */
export type Contender = 'ours' | 'peer' | 'floor';

declare global {
  interface Window {
    /** Starts a new game and a new list of times. Returns the middle of each of the cells. */
    mountGame: (contender: Contender, layout: string[], cells: Point[]) => Point[];
    /** Sends these events to each of those cells, with no pause for the browser to paint. */
    clickAll: (events: string[]) => Promise<void>;
    clickTimes: number[];
  }
}

const Peer = 'default' in peerModule ? peerModule.default : peerModule;
const container = document.body.appendChild(document.createElement('div'));
const root = createRoot(container);
let games = 0;
let targets: Element[] = [];
let moveEvent = '';
let start = 0;

function Floor(): ReactElement {
  const [clicks, setClicks] = useState(0);
  return (
    <div data-state={clicks} style={{ width: 300, height: 300 }} onPointerUp={() => setClicks(clicks + 1)} />
  );
}

for (const type of ['pointerup', 'click']) {
  addEventListener(type, () => type === moveEvent && (start = performance.now()), true);
}
const observer = new MutationObserver(() => window.clickTimes.push(performance.now() - start));

window.mountGame = (contender, layout, cells) => {
  const [width, height] = [layout[0].length, layout.length];
  const key = games++;
  const game = {
    ours: <Minesweeper key={key} layout={layout} />,
    peer: <Peer key={key} width={width} height={height} bombChance={0.5} />,
    floor: <Floor key={key} />,
  }[contender];

  // The peer draws one random number a cell, so this gives it our layout.
  const mines = layout.join('');
  const { random } = Math;
  let drawn = 0;
  Math.random = contender === 'peer' ? () => Number(mines[drawn++] === '*') : random;
  container.style.width = contender === 'peer' ? 'max-content' : '';
  flushSync(() => root.render(game));
  Math.random = random;

  moveEvent = contender === 'peer' ? 'click' : 'pointerup';
  window.clickTimes = [];
  observer.observe(container, { subtree: true, attributeFilter: ['data-state', 'class'] });
  const rows = container.querySelectorAll('tr, [role="row"]');
  targets = cells.map(({ x, y }) => rows[y]?.children[x] ?? container.children[0]);
  return targets.map((target) => {
    const { left, right, top, bottom } = target.getBoundingClientRect();
    return { x: (left + right) / 2, y: (top + bottom) / 2 };
  });
};

window.clickAll = async (events) => {
  if (!events.includes(moveEvent)) moveEvent = 'click';
  for (const target of targets) {
    for (const type of events) {
      target.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerType: 'mouse' }));
      // React commits in one microtask, and the observer is told in the next.
      await Promise.resolve().then(() => undefined);
    }
  }
};
