import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { createGame, gameReducer } from 'minesweeper-core';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { Minesweeper } from '../index.ts';
import { reveal, small } from '../testing/boards.ts';
import { cell, drawn } from '../testing/cells.ts';

const click = (x, y) => fireEvent.click(cell(x, y));
const status = () => screen.getByRole('group').dataset.status;
const wait = (ms) => void act(() => vi.advanceTimersByTime(ms));
const resume = () => fireEvent.click(screen.getByRole('button', { name: 'Resume' }));
const OPENED = ['0001.', '0002.', '0001.', '0001.'];

/** Plays the first move, and leaves the page after some seconds. */
function leaveAfter(seconds, props = { layout: small }) {
  const { unmount } = render(<Minesweeper storageKey="game" {...props} />);
  click(0, 0);
  wait(seconds * 1000);
  unmount();
}

// The first game of a page fetches the code that stores it. A move made meanwhile is kept.
beforeAll(async () => {
  const { unmount } = render(<Minesweeper storageKey="game" layout={small} />);
  click(0, 0);
  await waitFor(() => expect(localStorage.getItem('game')).toContain('moveCount'));
  unmount();
});
beforeEach(() => {
  localStorage.clear();
  vi.useFakeTimers();
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('a game comes back paused, with its time, and fires no event', () => {
  leaveAfter(12);
  vi.advanceTimersByTime(3_600_000);
  const onStart = vi.fn();
  render(<Minesweeper storageKey="game" layout={small} onStart={onStart} onMove={onStart} />);
  expect([status(), screen.getByRole('status').textContent]).toEqual(['paused', 'Paused']);
  resume();
  wait(1000);
  expect(drawn()).toEqual(OPENED);
  expect(screen.getByRole('timer')).toHaveTextContent('013');
  expect(onStart).not.toHaveBeenCalled();
});

test('a record of version 1 opens', () => {
  localStorage.setItem(
    'game',
    String.raw`{"version":1,"options":{"layout":["....*",".....","....*","....."]},"save":"{\"format\":\"minesweeper-game\",\"version\":1,\"width\":5,\"height\":4,\"mines\":2,\"seed\":\"a\",\"firstClick\":\"opening\",\"questionMarks\":true,\"winByFlags\":false,\"noGuess\":false,\"fixedLayout\":true,\"round\":0,\"assisted\":false,\"retried\":false,\"undone\":false,\"timeMs\":12000,\"layout\":\"EJ\",\"moveCount\":1,\"moves\":\"AA\",\"checksum\":2642210697}"}`,
  );
  render(<Minesweeper storageKey="game" layout={small} />);
  resume();
  expect(drawn()).toEqual(OPENED);
  expect(screen.getByRole('timer')).toHaveTextContent('012');
});

test('a burst of moves is one write, and a page that is left writes its clock at once', () => {
  const setItem = vi.spyOn(Storage.prototype, 'setItem');
  render(<Minesweeper storageKey="game" layout={small} />);
  click(0, 0);
  click(4, 1);
  wait(5000);
  expect(setItem).toHaveBeenCalledOnce();
  fireEvent(window, new Event('pagehide'));
  expect(JSON.parse(JSON.parse(localStorage.getItem('game')).save).timeMs).toBe(5000);
});

test('a game is restored only under the options that it was made with', () => {
  leaveAfter(1, { seed: 1 });
  const { rerender } = render(<Minesweeper storageKey="game" seed={2} />);
  expect(status()).toBe('ready');
  wait(1000);
  // An app may learn its options only after it has mounted. A default equals an option that is left out.
  rerender(<Minesweeper storageKey="game" seed="1" difficulty="beginner" />);
  expect(status()).toBe('paused');
});

test('a change of level starts a new game, and that is the one kept', () => {
  const game = (difficulty) => <Minesweeper storageKey="game" seed={1} difficulty={difficulty} />;
  const { rerender, unmount } = render(game('beginner'));
  click(0, 0);
  rerender(game('intermediate'));
  expect(status()).toBe('ready');
  click(0, 0);
  unmount();
  render(game('intermediate'));
  expect([status(), drawn().length]).toEqual(['paused', 16]);
});

test('each key has its own game', () => {
  const game = (key) => <Minesweeper storageKey={key} layout={small} />;
  const { rerender } = render(game('monday'));
  click(0, 0);
  rerender(game('tuesday'));
  expect(status()).toBe('ready');
  click(4, 0);
  rerender(game('monday'));
  resume();
  expect(drawn()).toEqual(OPENED);
  rerender(game('tuesday'));
  expect(status()).toBe('lost');
});

test('state comes first, then the stored game, then defaultState', () => {
  const lost = gameReducer(createGame({ layout: small }), reveal(4, 0));
  const statusWith = (props) => {
    const { unmount } = render(<Minesweeper storageKey="game" layout={small} {...props} />);
    const shown = status();
    unmount();
    return shown;
  };
  expect(statusWith({ defaultState: lost })).toBe('lost');
  leaveAfter(1);
  expect(statusWith({ state: lost })).toBe('lost');
  expect(statusWith({ defaultState: lost })).toBe('paused');
});

test('a game whose state is held outside neither reads nor writes the store', () => {
  const calls = ['getItem', 'setItem'].map((method) => vi.spyOn(Storage.prototype, method).mock.calls);
  const started = gameReducer(createGame({ layout: small }), reveal(0, 0));
  render(<Minesweeper storageKey="game" state={started} />).unmount();
  expect(calls).toEqual([[], []]);
});

test('a defaultState in play is kept with its clock, though no move is made', () => {
  const started = gameReducer(createGame({ layout: small }), { ...reveal(0, 0), at: Date.now() });
  const { unmount } = render(<Minesweeper storageKey="game" defaultState={started} />);
  wait(4000);
  unmount();
  render(<Minesweeper storageKey="game" />);
  expect(screen.getByRole('timer')).toHaveTextContent('004');
});

test('server markup knows nothing of the store, and hydrates without a warning', () => {
  leaveAfter(3);
  const page = <Minesweeper storageKey="game" layout={small} />;
  const container = document.body.appendChild(document.createElement('div'));
  const complain = vi.spyOn(console, 'error');
  container.innerHTML = renderToString(page);
  expect(status()).toBe('ready');
  let root;
  act(() => void (root = hydrateRoot(container, page)));
  expect([status(), complain.mock.calls]).toEqual(['paused', []]);
  void act(() => root.unmount());
  container.remove();
});

test.each([
  ['{"version":1,"opti', 'damaged-save'],
  ['null', 'damaged-save'],
  ['{"version":1,"options":{},"save":"{}"}', 'damaged-save'],
  ['{"version":2}', 'newer-version'],
])('a stored %s is %s, once, and stays until a new game is played', (text, code) => {
  localStorage.setItem('game', text);
  const onError = vi.fn();
  render(<Minesweeper storageKey="game" layout={small} onError={onError} />);
  wait(1000);
  expect([onError.mock.calls, localStorage.getItem('game')]).toEqual([
    [[expect.objectContaining({ code })]],
    text,
  ]);
  click(0, 0);
  wait(1000);
  expect(localStorage.getItem('game')).toContain('moveCount');
});

test('a blocked store is reported once, and the game goes on', () => {
  for (const method of ['getItem', 'setItem']) {
    vi.spyOn(Storage.prototype, method).mockImplementation(() => {
      throw new DOMException('Access is denied.', 'SecurityError');
    });
  }
  const onError = vi.fn();
  render(<Minesweeper storageKey="game" layout={small} onError={onError} />);
  for (const [x, y] of [
    [0, 0],
    [4, 1],
    [4, 3],
  ]) {
    click(x, y);
    wait(1000);
  }
  expect([status(), onError.mock.calls]).toEqual([
    'won',
    [[expect.objectContaining({ code: 'storage-unavailable' })]],
  ]);
});
