import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import NoticeOverABoard from '../../../../examples/parts/NoticeOverABoard.tsx';
import { cell } from '../testing/cells.ts';
import { PauseNotice } from './PauseNotice.tsx';

const meta = {
  title: 'Parts/PauseNotice',
  component: PauseNotice,
  args: { paused: true, onResume: fn() },
} satisfies Meta<typeof PauseNotice>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Paused: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button'));
    await expect(args.onResume).toHaveBeenCalledOnce();
  },
};

/** Without `onResume` there is no button, as for a spectator. */
export const WithoutAButton: Story = { args: { onResume: undefined } };

/** As a child of a frame it lies over the board. */
export const OverABoard: Story = {
  render: NoticeOverABoard,
  parameters: { controls: { disable: true } },
  play: async ({ canvas, canvasElement, userEvent }) => {
    await userEvent.click(cell(4, 4, canvasElement));
    await userEvent.click(canvas.getByRole('button', { name: 'Pause' }));
    await expect(canvasElement.querySelector('[data-part="pause-notice"]')).toBeVisible();
  },
};
