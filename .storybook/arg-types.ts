// Storybook's docgen finds the props and their comments, but not a type that is derived, generic or in another package.
import type { ArgTypes } from '@storybook/react-vite';

type ArgType = ArgTypes[string];

/** A prop's type and default, as its row shows them. */
export function typed(type: string, fallback?: string): ArgType {
  return { table: { type: { summary: type }, defaultValue: { summary: fallback } } };
}

function choice(options: string[], fallback?: string): ArgType {
  const type = options.map((option) => `'${option}'`).join(' | ');
  return { ...typed(type, fallback), control: 'inline-radio', options };
}

/** The props that every part takes. */
export const appearanceArgTypes = {
  theme: choice(['classic', 'modern', 'none'], "'classic'"),
  colorScheme: choice(['light', 'dark', 'auto']),
  fit: choice(['none', 'width', 'contain'], "'none'"),
  turn: choice(['none', 'auto'], "'none'"),
  icons: typed('Icons'),
  classNames: typed('ClassNames'),
  labels: typed('Partial<Labels>'),
  components: { ...typed('Partial<Components>'), control: false },
  injectStyles: typed('boolean', 'true'),
} satisfies Partial<ArgTypes>;

/** The props that `<Minesweeper>` shares with `<Board>`. */
export const boardExtrasArgTypes = {
  highlights: { ...typed('{ x, y, kind }[]'), control: 'object' },
  handleRef: { ...typed('Ref<BoardHandle>'), control: false },
  note: { control: 'text' },
} satisfies Partial<ArgTypes>;
