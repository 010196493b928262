import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { Minesweeper } from './Minesweeper.tsx';
import { layout } from './testing/boards.ts';
import { cell } from './testing/cells.ts';

/** Hints, probabilities, no-guess boards and autoplay. The solver loads on first use and runs in a worker. */
const meta = {
  title: 'Solver',
  component: Minesweeper,
  args: { hints: true, style: { '--ms-cell-size': '36px' } },
  argTypes: { noGuess: { control: 'boolean' } },
  parameters: { controls: { include: ['hints', 'probabilities', 'autoplay', 'noGuess'] } },
} satisfies Meta<typeof Minesweeper>;
export default meta;

type Story = StoryObj<typeof meta>;

const PATIENCE = { timeout: 30_000 };

/** Opens the bottom left cell, flags some others, presses H, and checks which roles the hint highlights. */
function askForHint(roles: string[], ...flags: [x: number, y: number][]): Story['play'] {
  return async ({ args, canvasElement, userEvent }) => {
    await userEvent.click(cell(0, (args.layout?.length ?? 0) - 1, canvasElement));
    for (const [x, y] of flags)
      await userEvent.pointer({ keys: '[MouseRight]', target: cell(x, y, canvasElement) });
    await userEvent.keyboard('h');
    const shown = (): (string | undefined)[] =>
      Array.from(canvasElement.querySelectorAll<HTMLElement>('[data-hint]'), ({ dataset }) => dataset.hint);
    await waitFor(() => expect(new Set(shown())).toEqual(new Set(roles)), PATIENCE);
  };
}

/** A number that touches only as many covered cells as it has mines. */
export const OneNumberFindsAMine: Story = { args: { layout }, play: askForHint(['mine', 'proof']) };

/** A number that has all its mines. */
export const OneNumberFindsSafeCells: Story = {
  args: { layout },
  play: askForHint(['safe', 'proof'], [1, 4], [5, 3]),
};

/** Two numbers that share cells. */
export const TwoNumbers: Story = {
  args: { layout: ['.*.*.', '.....', '.....'] },
  play: askForHint(['safe', 'proof']),
};

/** The smallest set of numbers that was found to decide a cell. */
export const SeveralNumbers: Story = {
  args: { layout: ['.....*', '.....*', '.*..*.', '..*...', '....*.'] },
  play: askForHint(['safe', 'proof']),
};

/** Only the count of the mines that are left decides. */
export const MineCount: Story = { args: { layout: ['..*..'] }, play: askForHint(['safe', 'proof'], [2, 0]) };

/** A flag that the numbers prove wrong comes before any other hint. */
export const WrongFlag: Story = { args: { layout }, play: askForHint(['safe', 'proof'], [1, 4], [0, 4]) };

/** When nothing can be proven, the hint says so and gives the best guess with its risk. */
export const OnlyAGuess: Story = { args: { layout: ['*.', '..', '..'] }, play: askForHint(['guess']) };

/** Each covered cell's exact chance of being a mine, in percent. Only what is certain reads 0 or 100. */
export const Probabilities: Story = {
  args: { layout, hints: false, probabilities: true },
  play: async ({ canvasElement, userEvent }) => {
    await userEvent.click(cell(0, 8, canvasElement));
    await waitFor(() => expect(cell(5, 3, canvasElement)).toHaveAttribute('data-risk', '100'), PATIENCE);
  },
};

/** Logic alone clears the board, wherever the first click is. */
export const NoGuess: Story = {
  args: { difficulty: 'expert', noGuess: true, style: undefined },
  play: async ({ canvasElement, userEvent }) => {
    await userEvent.click(cell(14, 7, canvasElement));
    await waitFor(() => expect(cell(14, 7, canvasElement)).toHaveAttribute('data-count', '0'), PATIENCE);
  },
};

/** The solver plays for as long as `autoplay` is on. */
export const Autoplay: Story = {
  args: { difficulty: 'intermediate', hints: false, autoplay: true, style: undefined },
};
