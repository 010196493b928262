import { act, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { readGameFile, replayStats, writeRawvf } from 'minesweeper-core/replay';
import { useEffect } from 'react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Board, FlagSwitch } from '../index.ts';
import { zhCN } from '../locales/index.ts';
import { small } from '../testing/boards.ts';
import { cell, drawn } from '../testing/cells.ts';
import { cleanWin, fiftyFifty, needlessLoss } from '../testing/replays.ts';
import { GameReview, PositionAnalysis, ReplayPlayer, useRecordedMinesweeper } from './index.ts';

const press = (name) => fireEvent.click(screen.getByRole('button', { name }));
const figure = (name) => document.querySelector(`[data-figure="${name}"] dd`).textContent;

afterEach(() => vi.useRealTimers());

describe('the player', () => {
  test('steps from move to move, with the running statistics', () => {
    render(<ReplayPlayer replay={cleanWin} />);
    expect(drawn()).toEqual(['.....', '.....', '.....']);
    press('Next move');
    press('Next move');
    expect([drawn()[0], figure('bbbv'), figure('clicks')]).toEqual(['..2..', '2/4', '2']);
    press('Previous move');
    expect(drawn()[0]).toBe('.....');
    expect(cell(2, 0)).toHaveAttribute('data-pressed');
  });

  test('plays at its speed, stops at the end, and starts again from there', () => {
    vi.useFakeTimers();
    const wait = (ms) => void act(() => vi.advanceTimersByTime(ms));
    render(<ReplayPlayer replay={cleanWin} />);
    fireEvent.change(screen.getByLabelText('Speed'), { target: { value: '2' } });
    press('Play');
    wait(1000);
    expect(drawn()[0]).toBe('.F2..');
    press('Pause');
    wait(5000);
    expect(drawn()[0]).toBe('.F2..');
    press('Play');
    wait(5000);
    expect([drawn()[0], figure('time')]).toEqual(['1F2F1', '3.60 s']);
    press('Play');
    expect(drawn()[1]).toBe('.....');
  });

  test('seeks by its scrubber, and starts afresh with another replay', () => {
    const { rerender } = render(<ReplayPlayer replay={cleanWin} />);
    fireEvent.change(screen.getByRole('slider'), { target: { value: 2000 } });
    expect(screen.getByRole('slider')).toHaveAttribute('aria-valuetext', '2.0 seconds, 3 of 5 moves made');
    rerender(<ReplayPlayer replay={{ ...fiftyFifty, player: '<img src=x>' }} />);
    expect(drawn()).toEqual(['..', '..', '..', '..']);
    expect(screen.getByText('Played by <img src=x>')).toBeInTheDocument();
  });
});

describe('the review', () => {
  test('of a forced 50/50 says so, in either language', async () => {
    const { rerender } = render(<GameReview replay={fiftyFifty} />);
    expect(screen.getByRole('progressbar')).toBeInTheDocument();
    await screen.findByText('You lost a forced 50/50.');
    expect(screen.getByText(/surviving/)).toHaveTextContent('50%');
    rerender(<GameReview replay={fiftyFifty} labels={zhCN} />);
    expect(screen.getByRole('group', { name: '复盘' }).textContent).not.toMatch(/[a-z]{2}/);
  });

  test('of a needless guess shows the safe cell and why, and jumps to each mark', async () => {
    render(<GameReview replay={needlessLoss} />);
    await screen.findByText(/was safe, and here is why/);
    expect(document.querySelector('[data-part="verdict"]')).toHaveTextContent(/here is why\..*This \d/);
    expect(document.querySelector('[data-hint="safe"]')).toBeInTheDocument();
    expect(cell(8, 3)).toHaveClass('ms-next');
    fireEvent.click(
      within(screen.getByRole('group', { name: 'Moves that took a risk' })).getAllByRole('button')[0],
    );
    expect(screen.getByText(/Move 3: reveal at row 6, column 9/).closest('p')).toHaveTextContent(
      'Needless guess',
    );
  });

  test('shows the probabilities at a move, and plays on from it', async () => {
    const onPlayFrom = vi.fn();
    render(<GameReview replay={fiftyFifty} onPlayFrom={onPlayFrom} />);
    press('Probabilities');
    await waitFor(() => expect(cell(1, 0)).toHaveAttribute('data-risk', '50'));
    press('Play from here');
    expect(onPlayFrom.mock.lastCall[0].view).toMatchObject({
      status: 'paused',
      assisted: true,
      rows: ['..', '11', '00', '00'],
    });
    press('Next move');
    expect(document.querySelector('[data-risk]')).toBeNull();
    expect(screen.getByRole('button', { name: 'Play from here' })).toBeDisabled();
  });
});

test('a position gets its risks and its hint', async () => {
  render(<PositionAnalysis position={{ width: 4, height: 1, mines: 2, rows: ['1...'] }} />);
  await screen.findByText(/This 1 touches only one covered cell/);
  await waitFor(() => expect([1, 2, 3].map((x) => cell(x, 0).dataset.risk)).toEqual(['100', '50', '50']));
});

describe('a recorded game', () => {
  function record(options = { layout: small }) {
    const latest = {};
    function Game() {
      const game = useRecordedMinesweeper(options);
      useEffect(() => void Object.assign(latest, game));
      return (
        <>
          <Board {...game.boardProps} />
          <FlagSwitch {...game.flagSwitchProps} />
        </>
      );
    }
    render(<Game />);
    return latest;
  }

  function expectToReadBack(game, figures) {
    const stats = replayStats(game.replay());
    const { replay } = readGameFile(new TextEncoder().encode(writeRawvf(game.replay())), 'game.rawvf');
    expect(stats).toMatchObject({ ...figures, timeMs: game.timerProps.timeMs });
    expect(replayStats(replay)).toEqual(stats);
  }

  test('counts wasted clicks, and its RAWVF reads back to the same figures', async () => {
    const game = record();
    for (const [x, y] of [
      [0, 0],
      [0, 0],
      [3, 1],
    ])
      await userEvent.click(cell(x, y));
    await userEvent.pointer({ keys: '[MouseRight]', target: cell(4, 0) });
    await userEvent.pointer({
      keys: '[MouseLeft>][MouseRight>][/MouseLeft][/MouseRight]',
      target: cell(3, 0),
    });
    await userEvent.click(cell(4, 3));
    expectToReadBack(game, { outcome: 'won', leftClicks: 4, rightClicks: 1, chordClicks: 1, ioe: 0.5 });
  });

  test('holds keys, flag mode, a broken-off press and clicks during a pause', async () => {
    const game = record();
    await userEvent.tab();
    await userEvent.keyboard('{Enter}{Enter}');
    await userEvent.pointer({ keys: '[MouseLeft>]', target: cell(4, 2) });
    fireEvent.blur(window);
    await act(async () => game.dispatch({ type: 'pause' }));
    await userEvent.click(cell(4, 2));
    await act(async () => game.dispatch({ type: 'resume' }));
    press('Flag mode');
    await userEvent.click(cell(4, 0));
    press('Flag mode');
    await userEvent.click(cell(4, 2));
    expectToReadBack(game, { outcome: 'lost', rightClicks: 1, chordClicks: 1 });
  });

  test('starts a new record with each game, also a no-guess one', async () => {
    const game = record({ noGuess: true, seed: 1 });
    await userEvent.click(cell(0, 0));
    await act(async () => game.newGame());
    await userEvent.click(cell(4, 4));
    await waitFor(() => expect(game.view.status).toBe('playing'));
    await userEvent.click(cell(4, 4));
    expect(replayStats(game.replay())).toMatchObject({ leftClicks: 2, effectiveClicks: 1 });
  });
});
