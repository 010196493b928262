import type { Meta, StoryObj } from '@storybook/react-vite';
import { replayStats } from 'minesweeper-core/replay';
import { cleanWin, needlessLoss } from '../testing/replays.ts';
import { Statistics } from './Statistics.tsx';

const meta = {
  title: 'Replay/Statistics',
  component: Statistics,
  args: { stats: replayStats(cleanWin) },
} satisfies Meta<typeof Statistics>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Won: Story = {};

/** 3BV shows as the part that was solved. */
export const Lost: Story = { args: { stats: replayStats(needlessLoss) } };
