import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { FaceButton } from './FaceButton.tsx';

const meta = {
  title: 'Parts/FaceButton',
  component: FaceButton,
  args: { face: 'smile', pressed: false, onClick: fn() },
  argTypes: { face: { control: 'inline-radio', options: ['smile', 'worried', 'won', 'lost'] } },
} satisfies Meta<typeof FaceButton>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Smile: Story = {};

/** While a cell is pressed. */
export const Worried: Story = { args: { face: 'worried' } };
export const Won: Story = { args: { face: 'won' } };
export const Lost: Story = { args: { face: 'lost' } };
export const Pressed: Story = { args: { pressed: true } };
