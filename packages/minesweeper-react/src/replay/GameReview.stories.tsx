import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { cleanWin, fiftyFifty, needlessLoss, provableMine } from '../testing/replays.ts';
import { GameReview } from './GameReview.tsx';

const meta = {
  title: 'Replay/GameReview',
  component: GameReview,
  args: { replay: needlessLoss, onPlayFrom: fn(), onAnalyse: fn() },
  argTypes: { replay: { control: false } },
  play: async ({ canvas }) => {
    await waitFor(() => expect(canvas.queryByRole('progressbar')).toBeNull(), { timeout: 30_000 });
    await expect(canvas.getByRole('figure')).toBeVisible();
  },
} satisfies Meta<typeof GameReview>;
export default meta;

type Story = StoryObj<typeof meta>;

/** It opens just before the fatal move, and shows the cell that was safe and why. */
export const ANeedlessGuess: Story = {};
/** It explains the cell that was clicked, step by step. */
export const AProvableMine: Story = { args: { replay: provableMine } };
export const AForcedFiftyFifty: Story = { args: { replay: fiftyFifty } };
export const AWinWithoutAGuess: Story = { args: { replay: cleanWin } };
