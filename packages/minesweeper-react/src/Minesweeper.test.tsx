import { act, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createGame, gameReducer } from 'minesweeper-core';
import { createRef, useReducer } from 'react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Cell, Counter, Minesweeper } from './index.ts';
import { zhCN } from './locales/index.ts';
import { small } from './testing/boards.ts';
import { cell, drawn } from './testing/cells.ts';

const click = (x, y) => fireEvent.click(cell(x, y));
const rightClick = (x, y) => userEvent.pointer({ keys: '[MouseRight]', target: cell(x, y) });
const face = () => screen.getByRole('button', { name: 'New game' });
const status = () => screen.getByRole('group').dataset.status;
const announced = () => screen.getByRole('status').textContent.trim();

afterEach(() => vi.useRealTimers());

describe('a game', () => {
  test('expert is a grid of 30 by 16 covered cells, with 99 mines', () => {
    render(<Minesweeper difficulty="expert" />);
    expect(screen.getByRole('grid')).toHaveAttribute('aria-colcount', '30');
    expect(screen.getByRole('grid')).toHaveAttribute('aria-rowcount', '16');
    expect(drawn()).toEqual(Array(16).fill('.'.repeat(30)));
    expect(screen.getByLabelText('99 mines left')).toHaveTextContent('099');
  });

  test('a flag stays under StrictMode, lowers the counter, and is not opened by a click', async () => {
    render(<Minesweeper layout={small} />);
    await rightClick(0, 0);
    await userEvent.click(cell(0, 0));
    expect(drawn()[0]).toBe('F....');
    expect(screen.getByLabelText('1 mine left')).toBeInTheDocument();
  });

  test('onStart and onLose fire once, and the face starts a new game', () => {
    const calls = { onStart: vi.fn(), onLose: vi.fn(), onWin: vi.fn() };
    const { rerender } = render(<Minesweeper layout={small} {...calls} />);
    click(0, 0);
    click(4, 0);
    rerender(<Minesweeper layout={small} {...calls} />);
    expect([calls.onStart, calls.onLose, calls.onWin].map((call) => call.mock.calls.length)).toEqual([
      1, 1, 0,
    ]);
    expect([status(), face().dataset.face]).toEqual(['lost', 'lost']);
    fireEvent.click(face());
    expect([status(), face().dataset.face, drawn()[0]]).toEqual(['ready', 'smile', '.....']);
  });

  test('a win at the first click calls onStart and then onWin', () => {
    const calls = [];
    render(
      <Minesweeper
        layout={['..*']}
        onStart={() => calls.push('start')}
        onWin={(event) => calls.push(event)}
      />,
    );
    click(0, 0);
    expect(calls).toEqual([
      'start',
      { state: expect.objectContaining({ view: expect.anything() }), timeMs: 0, assisted: false },
    ]);
    expect(face().dataset.face).toBe('won');
  });

  test('the markup tells nothing about covered cells', () => {
    const [first, second] = [['....*.*..'], ['....*...*']].map((layout) => {
      const { container, unmount } = render(<Minesweeper layout={layout} />);
      click(0, 0);
      const html = container.innerHTML;
      unmount();
      return html;
    });
    expect(first).toContain('data-count="1"');
    expect(first).toBe(second);
  });

  test('each move gets one short announcement, and so does the end', async () => {
    render(<Minesweeper layout={small} />);
    const heard = [];
    const moves = [
      () => click(0, 0),
      ...Array(3).fill(() => rightClick(4, 0)),
      () => click(4, 1),
      () => click(4, 3),
      () => fireEvent.click(face()),
      () => click(4, 0),
    ];
    for (const move of moves) {
      await move();
      heard.push(announced());
    }
    expect(heard).toEqual([
      '16 cells opened',
      'Flag placed',
      'Question mark placed',
      'Mark removed',
      '1 cell opened: 2',
      'You win',
      'New game',
      'Game over: you hit a mine',
    ]);
  });

  test('the same announcement twice changes the live region twice', async () => {
    render(<Minesweeper layout={small} />);
    await rightClick(0, 0);
    const first = screen.getByRole('status').textContent;
    await rightClick(1, 0);
    expect(screen.getByRole('status').textContent).not.toBe(first);
    expect(announced()).toBe(first);
  });

  test('the timer starts at the first reveal, gains the minute of a hidden tab, and stops at the end', () => {
    vi.useFakeTimers();
    const wait = (ms) => void act(() => vi.advanceTimersByTime(ms));
    render(<Minesweeper layout={small} />);
    wait(5000);
    click(0, 0);
    wait(999);
    expect(screen.getByRole('timer')).toHaveTextContent('000');
    wait(1);
    expect(screen.getByRole('timer')).toHaveTextContent('001');
    vi.setSystemTime(Date.now() + 60_000);
    wait(1000);
    expect(screen.getByRole('timer')).toHaveTextContent('062');
    click(4, 0);
    wait(5000);
    expect(screen.getByRole('timer')).toHaveTextContent('062');
  });
});

describe('props', () => {
  test('an equal inline object keeps the game, and a changed one starts a new game', () => {
    const game = (width, seed) => <Minesweeper difficulty={{ width, height: 5, mines: 12 }} seed={seed} />;
    const { rerender } = render(game(6, 1));
    click(0, 0);
    rerender(game(6, '1'));
    expect(status()).toBe('playing');
    rerender(game(7, 1));
    expect([status(), drawn()[0]]).toEqual(['ready', '.......']);
  });

  test('an option that is taken away goes back to its default', async () => {
    const { rerender } = render(<Minesweeper layout={small} questionMarks={false} />);
    rerender(<Minesweeper />);
    await rightClick(0, 0);
    await rightClick(0, 0);
    expect(drawn()[0]).toBe('?........');
  });

  test.each([
    [{ difficulty: { width: 9, height: 9, mines: NaN } }, 'from 0 to 80, but is NaN'],
    [{ difficulty: '<b>hard</b>' }, 'but is "<b>hard</b>"'],
    [{ theme: 'neon' }, 'but is "neon"'],
    [{ state: {} }, 'state must be a game'],
  ])('%j shows its message, calls onError once, and can be mended', (props, message) => {
    const onError = vi.fn();
    const { rerender } = render(<Minesweeper onError={onError} />);
    rerender(<Minesweeper {...props} onError={onError} />);
    rerender(<Minesweeper {...props} onError={onError} />);
    expect(screen.getByRole('alert')).toHaveTextContent(message);
    expect(onError.mock.calls).toEqual([[expect.objectContaining({ name: 'MinesweeperError' })]]);
    rerender(<Minesweeper onError={onError} />);
    expect(status()).toBe('ready');
  });

  test('DOM props and the ref reach the outer element', () => {
    const ref = createRef();
    const onKeyDown = vi.fn();
    render(<Minesweeper ref={ref} id="game" className="mine" style={{ margin: 3 }} onKeyDown={onKeyDown} />);
    fireEvent.keyDown(cell(0, 0), { key: 'a' });
    expect(ref.current).toMatchObject({
      id: 'game',
      className: expect.stringMatching(/ mine$/),
      style: { margin: '3px' },
    });
    expect(onKeyDown).toHaveBeenCalledOnce();
  });

  test('a read-only game takes no move and starts no new game', async () => {
    const onAction = vi.fn();
    render(<Minesweeper readOnly onAction={onAction} />);
    await userEvent.click(cell(0, 0));
    await userEvent.keyboard('{ArrowRight}{Enter}f{F2}');
    await userEvent.click(face());
    expect(onAction).not.toHaveBeenCalled();
  });

  test('with zhCN no English is left to see or hear', () => {
    render(<Minesweeper layout={small} labels={zhCN} injectStyles={false} />);
    click(0, 0);
    const spoken = [...document.querySelectorAll('*')].map(
      (element) => `${element.ariaLabel ?? ''}${element.getAttribute('aria-description') ?? ''}`,
    );
    expect(announced()).toBe('翻开了 16 格');
    expect(spoken.join('') + document.body.textContent).not.toMatch(/[a-z]{2}/i);
  });

  test('labels and components are partial', () => {
    const Big = (props) => <Counter {...props} data-testid="big" />;
    render(
      <Minesweeper
        labels={{ newGame: 'Again', timer: undefined }}
        components={{ Counter: Big, Timer: undefined }}
      />,
    );
    expect(screen.getByRole('button', { name: 'Again' })).toBeInTheDocument();
    expect(screen.getByRole('timer', { name: 'Time' })).toBeInTheDocument();
    expect(screen.getByTestId('big')).toHaveAccessibleName('10 mines left');
  });
});

describe('a controlled game', () => {
  test('changes only as its owner applies the actions', () => {
    const onAction = vi.fn();
    render(<Minesweeper state={createGame({ layout: small })} onAction={onAction} />);
    click(0, 0);
    expect(onAction.mock.calls).toEqual([[{ type: 'reveal', x: 0, y: 0, at: expect.any(Number) }]]);
    expect(status()).toBe('ready');
  });

  test('counts two moves in one tick', () => {
    function Owner() {
      const [state, dispatch] = useReducer(gameReducer, { layout: small }, createGame);
      return <Minesweeper state={state} onAction={dispatch} />;
    }
    render(<Owner />);
    act(() => {
      cell(4, 1).click();
      cell(4, 3).click();
    });
    expect(drawn()).toEqual(['.....', '....2', '.....', '....1']);
  });
});

test('a move renders only the cells that it changed, and a tick none', () => {
  vi.useFakeTimers();
  const rendered = new Set();
  function Counted(props) {
    rendered.add(`${props.x},${props.y}`);
    return <Cell {...props} />;
  }
  const game = () => (
    <Minesweeper layout={small} components={{ Cell: Counted }} labels={{ timer: 'Clock' }} />
  );
  const { rerender } = render(game());
  const during = (step) => {
    rendered.clear();
    step();
    return [...rendered];
  };
  expect(during(() => click(0, 0))).toHaveLength(16);
  expect(during(() => fireEvent.contextMenu(cell(4, 0)))).toEqual(['4,0']);
  // The tab stop follows a click, so the cell that had it changes too.
  expect(during(() => click(4, 1))).toEqual(['0,0', '4,1']);
  expect(during(() => void act(() => vi.advanceTimersByTime(3000)))).toEqual([]);
  expect(screen.getByRole('timer')).toHaveTextContent('003');
  expect(during(() => rerender(game()))).toEqual([]);
});
