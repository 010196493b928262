import type { Meta, StoryObj } from '@storybook/react-vite';
import { inPlay } from '../testing/boards.ts';
import { Board } from '../board/Board.tsx';
import { Counter } from './Counter.tsx';
import { FaceButton } from './FaceButton.tsx';
import { Timer } from './Timer.tsx';
import { Frame } from './Frame.tsx';

const meta = {
  title: 'Parts/Frame',
  component: Frame,
  args: { status: 'playing', children: <Board rows={inPlay.view.rows} /> },
  argTypes: { header: { control: false }, footer: { control: false }, children: { control: false } },
} satisfies Meta<typeof Frame>;
export default meta;

type Story = StoryObj<typeof meta>;

export const WithHeader: Story = {
  args: {
    header: (
      <>
        <Counter value={8} />
        <FaceButton />
        <Timer timeMs={7000} />
      </>
    ),
  },
};

export const WithFooter: Story = { args: { footer: 'Board of the day' } };
