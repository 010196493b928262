import { act, fireEvent, render, renderHook, screen } from '@testing-library/react';
import { createGame, gameReducer, loadGame, saveGame } from 'minesweeper-core';
import { useReducer } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { Minesweeper, useMinesweeper } from '../index.ts';
import { reveal, small } from '../testing/boards.ts';
import { cell } from '../testing/cells.ts';

const announced = () => screen.getByRole('status').textContent.trim();
const play = (options, ...actions) => actions.reduce(gameReducer, createGame(options));

/** Callbacks that write what they hear into one list. */
function listeners() {
  const heard = [];
  return {
    heard,
    callbacks: {
      onStart: () => heard.push('start'),
      onMove: ({ move, opened }) => heard.push(`${move.to ?? move.type} ${move.x} ${move.y}: ${opened}`),
      onWin: () => heard.push('win'),
      onLose: () => heard.push('lose'),
    },
  };
}

afterEach(() => vi.useRealTimers());

test('onMove tells each move that changed the board, also of several in one render', () => {
  const { heard, callbacks } = listeners();
  const { result } = renderHook(() => useMinesweeper({ layout: small, ...callbacks }));
  const game = result.current;
  act(() => game.mark(4, 0));
  act(() => {
    game.reveal(0, 0);
    game.reveal(0, 0);
    game.chord(3, 0);
  });
  act(game.pause);
  act(game.resume);
  act(game.undo);
  act(() => game.reveal(4, 2));
  expect(heard).toEqual(['flag 4 0: 0', 'start', 'reveal 0 0: 16', 'chord 3 0: 1', 'reveal 4 2: 0', 'lose']);
});

test('onMove gets the state and the clock just after its move', () => {
  vi.useFakeTimers();
  const onMove = vi.fn();
  const { result } = renderHook(() => useMinesweeper({ layout: small, onMove }));
  act(() => result.current.reveal(0, 0));
  vi.advanceTimersByTime(1500);
  act(() => result.current.reveal(4, 1));
  expect(onMove).toHaveBeenLastCalledWith({
    state: result.current.state,
    timeMs: 1500,
    assisted: false,
    move: { type: 'reveal', x: 4, y: 1 },
    opened: 1,
  });
});

test('the moves that the owner of a state makes are told too, though it clones the state', () => {
  const { heard, callbacks } = listeners();
  const cloning = (state, action) => structuredClone(gameReducer(state, action));
  const { result } = renderHook(() => {
    const [state, send] = useReducer(cloning, { layout: ['..*'] }, createGame);
    useMinesweeper({ state, ...callbacks });
    return send;
  });
  act(() => result.current(reveal(0, 0)));
  act(() => {
    result.current({ type: 'newGame' });
    result.current(reveal(2, 0));
  });
  expect(heard).toEqual(['start', 'reveal 0 0: 2', 'win', 'start', 'reveal 2 0: 0', 'lose']);
});

test('onStateChange gets each committed state after the first, once', () => {
  const onStateChange = vi.fn();
  const { result, rerender } = renderHook(() => useMinesweeper({ layout: small, onStateChange }));
  act(() => result.current.reveal(0, 0));
  rerender();
  act(() => result.current.reveal(0, 0));
  act(result.current.pause);
  expect(onStateChange.mock.calls.map(([{ view }]) => view.status)).toEqual(['playing', 'paused']);
});

const options = { layout: ['..*'], seed: 1 };
test.each([
  ['a finished save of the same game', loadGame(saveGame(play(options, reveal(0, 0))))],
  ['a finished save of its next round', loadGame(saveGame(play(options, { type: 'newGame' }, reveal(0, 0))))],
  ['another game', play({ ...options, seed: 2 }, reveal(2, 0))],
])('swapping in %s fires nothing, as mounting with it does', (_, swapped) => {
  const { heard, callbacks } = listeners();
  const { rerender } = render(<Minesweeper state={createGame(options)} {...callbacks} />);
  rerender(<Minesweeper state={swapped} {...callbacks} />);
  expect(screen.getByRole('group').dataset.status).toBe(swapped.view.status);
  expect(heard).toEqual([]);
});

test('a second game of one seed is announced as new, and an undo as an undo', () => {
  const started = play({ seed: 1 }, reveal(4, 4));
  const { rerender } = render(<Minesweeper state={started} />);
  rerender(<Minesweeper state={createGame({ seed: 1 })} />);
  expect(announced()).toBe('New game');
  rerender(<Minesweeper state={started} />);
  rerender(<Minesweeper state={gameReducer(started, { type: 'undo' })} />);
  expect(announced()).toBe('Move taken back');
});

test('a game that was played without times shows the time that was really played', () => {
  vi.useFakeTimers({ now: Date.UTC(2026, 11, 25) });
  const saved = saveGame(play({ layout: small }, { ...reveal(0, 0), at: 1000 }), 8000);
  function Owner() {
    const [state, dispatch] = useReducer(gameReducer, gameReducer(loadGame(saved), { type: 'resume' }));
    return <Minesweeper state={state} onAction={dispatch} />;
  }
  render(<Owner />);
  void act(() => vi.advanceTimersByTime(10));
  expect(screen.getByRole('timer')).toHaveTextContent('007');
  fireEvent.click(cell(4, 1));
  void act(() => vi.advanceTimersByTime(2000));
  expect(screen.getByRole('timer')).toHaveTextContent('009');
});
