import type { Meta, StoryObj } from '@storybook/react-vite';
import FrameWithFooter from '../../../../examples/parts/FrameWithFooter.tsx';
import FrameWithHeader from '../../../../examples/parts/FrameWithHeader.tsx';
import { Frame } from './Frame.tsx';

const meta = {
  title: 'Parts/Frame',
  component: Frame,
  parameters: { controls: { disable: true } },
} satisfies Meta<typeof Frame>;
export default meta;

type Story = StoryObj<typeof meta>;

export const WithHeader: Story = { render: FrameWithHeader };
export const WithFooter: Story = { render: FrameWithFooter };
