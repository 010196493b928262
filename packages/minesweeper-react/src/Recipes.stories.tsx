import type { Meta, StoryObj } from '@storybook/react-vite';
import { createGame, gameReducer } from 'minesweeper-core';
import { useReducer, useState, type ReactElement } from 'react';
import { expect } from 'storybook/test';
import { Board, Cell, FaceButton, Minesweeper, useMinesweeper, type CellProps } from './index.ts';
import { zhCN } from './locales/index.ts';
import { inPlay, layout, lost } from './testing/boards.ts';
import { cell } from './testing/cells.ts';

/** Ways to fit the game to your app. Each story's code is under "Show code". */
export default {
  title: 'Recipes',
  parameters: { controls: { disable: true }, docs: { source: { type: 'code' } } },
} satisfies Meta;

/** Left alone, the game holds its own state and calls back at its turning points. */
export const Uncontrolled: StoryObj = {
  render: function Uncontrolled() {
    const [news, setNews] = useState('Ready');
    return (
      <>
        <Minesweeper
          onStart={() => setNews('Started')}
          onWin={({ timeMs }) => setNews(`Won in ${timeMs} ms`)}
          onLose={() => setNews('Lost')}
          onError={(error) => setNews(error.code)}
        />
        <p>{news}</p>
      </>
    );
  },
  play: async ({ canvas, canvasElement, userEvent }) => {
    await userEvent.click(cell(0, 0, canvasElement));
    await expect(canvas.getByText(/Started|Won/)).toBeVisible();
  },
};

/** With `state` and `onAction` you hold the game: in `useReducer`, Redux or anything else. It is plain JSON. */
export const Controlled: StoryObj = {
  render: function Controlled() {
    const [state, dispatch] = useReducer(gameReducer, { difficulty: 'beginner', seed: 1 }, createGame);
    return (
      <>
        <Minesweeper state={state} onAction={dispatch} />
        <p>
          Status: {state.view.status}{' '}
          <button onClick={() => dispatch({ type: 'undo', at: Date.now() })}>Undo</button>
        </p>
      </>
    );
  },
  play: async ({ canvas, canvasElement, userEvent }) => {
    await userEvent.click(cell(0, 0, canvasElement));
    await expect(canvas.getByText(/Status: playing/)).toBeVisible();
  },
};

/** `readOnly` shows a game that can be looked through but not played. */
export const ReadOnly: StoryObj = { render: () => <Minesweeper state={lost} readOnly /> };

/** A cell of your own passes its props on to ours, and so keeps its input and its name. */
function DotCell(props: CellProps): ReactElement {
  return (
    <Cell {...props}>
      {props.count ? <span style={{ fontSize: 20 }}>{'•'.repeat(props.count)}</span> : undefined}
    </Cell>
  );
}

/** The hook hands out props for each part. Use the parts that you like, in any layout. */
export const Composed: StoryObj = {
  render: function Composed() {
    const game = useMinesweeper({ layout });
    return (
      <div style={{ display: 'flex', gap: 16, alignItems: 'start', '--ms-cell-size': '32px' }}>
        {/* const DotCell = (props: CellProps) => <Cell {...props}>{'•'.repeat(props.count ?? 0) || undefined}</Cell> */}
        <Board {...game.boardProps} components={{ Cell: DotCell }} />
        <div>
          <FaceButton {...game.faceProps} />
          <p>{game.view.minesLeft} to find</p>
        </div>
      </div>
    );
  },
  play: async ({ canvasElement, userEvent }) => {
    await userEvent.click(cell(0, 8, canvasElement));
    await expect(cell(0, 5, canvasElement)).toHaveTextContent('•');
  },
};

/** `modern` is light or dark as the `color-scheme` around it says. */
export const ModernTheme: StoryObj = {
  render: () => (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 16 }}>
      {['light', 'dark'].map((colorScheme) => (
        <div key={colorScheme} style={{ display: 'grid', gap: 16, colorScheme }}>
          <Minesweeper theme="modern" state={lost} />
          <Board theme="modern" rows={['12345678F']} readOnly />
        </div>
      ))}
    </div>
  ),
};

/** The cell size and every colour are CSS variables, which any ancestor can set. */
export const Variables: StoryObj = {
  render: () => (
    <div
      style={{
        '--ms-cell-size': '36px',
        '--ms-frame': '#e3cfa5',
        '--ms-covered': '#9cc069',
        '--ms-hover': '#b4d487',
        '--ms-open': '#f1e4c6',
        '--ms-bevel-light': '#fbf6e4',
        '--ms-bevel-dark': '#6f7440',
        '--ms-grid': '#cdb98c',
        '--ms-digit': '#ffc53d',
      }}
    >
      <Minesweeper theme="classic" state={inPlay} readOnly />
    </div>
  ),
};

/** Every word comes from `labels`. Pass a whole language from `minesweeper-react/locales`, or only some words. */
export const Labels: StoryObj = {
  render: () => <Minesweeper labels={{ ...zhCN, newGame: '再来一局' }} />,
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('button', { name: '再来一局' })).toBeVisible();
    await expect(canvas.getByRole('grid')).toHaveAccessibleName('雷区，9 行 9 列');
  },
};

/** In a narrow place the cells keep their size, the board scrolls, and the header stays in sight. */
export const NarrowContainer: StoryObj = {
  render: () => (
    <div style={{ width: 320 }}>
      <Minesweeper difficulty="expert" />
    </div>
  ),
};
