import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { inPlay } from '../testing/boards.ts';
import { PositionAnalysis } from './PositionAnalysis.tsx';

const meta = {
  title: 'Replay/PositionAnalysis',
  component: PositionAnalysis,
  args: { position: { width: 9, height: 9, mines: 10, rows: inPlay.view.rows } },
} satisfies Meta<typeof PositionAnalysis>;
export default meta;

type Story = StoryObj<typeof meta>;

export const InPlay: Story = {
  play: ({ canvasElement }) =>
    waitFor(() => expect(canvasElement.querySelector('[data-hint][data-risk="0"]')).toBeVisible(), {
      timeout: 30_000,
    }),
};

export const Impossible: Story = {
  args: { position: { width: 3, height: 1, mines: 1, rows: ['.3.'] } },
  play: async ({ canvas }) => {
    await expect(
      await canvas.findByText(/too few covered cells|不够放/, {}, { timeout: 30_000 }),
    ).toBeVisible();
  },
};
