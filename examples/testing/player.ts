import type { StoryContext } from '@storybook/react-vite';
import { cell, drawn } from '../../packages/minesweeper-react/src/testing/cells.ts';

/** Someone who plays a story's game and presses its buttons. */
export interface Player {
  cell: (x: number, y: number) => HTMLElement;
  /** The element with this `data-part`. */
  part: (name: string) => HTMLElement | null;
  rows: () => string[];
  status: () => string | undefined;
  click: (x: number, y: number) => Promise<void>;
  rightClick: (x: number, y: number) => Promise<void>;
  press: (button: string | RegExp) => Promise<void>;
}

/** A play function for a story, written from the player's side. */
export function playing(
  play: (player: Player, context: StoryContext) => Promise<void>,
): (context: StoryContext) => Promise<void> {
  return (context) => {
    const { canvas, canvasElement, userEvent } = context;
    const part: Player['part'] = (name) => canvasElement.querySelector(`[data-part="${name}"]`);
    const player: Player = {
      cell: (x, y) => cell(x, y, canvasElement),
      part,
      rows: () => drawn(canvasElement),
      status: () => part('frame')?.dataset.status,
      click: (x, y) => userEvent.click(player.cell(x, y)),
      rightClick: (x, y) => userEvent.pointer({ keys: '[MouseRight]', target: player.cell(x, y) }),
      press: async (name) => userEvent.click(await canvas.findByRole('button', { name })),
    };
    return play(player, context);
  };
}

/** For what waits on the solver or on a lazy chunk. */
export const PATIENCE = { timeout: 30_000 };

/** The Resume button, in either language of the toolbar. */
export const RESUME = /Resume|继续/;
