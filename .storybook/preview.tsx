import type { Preview } from '@storybook/react-vite';
import { MinesweeperProvider } from 'minesweeper-react';
import { en, zhCN } from 'minesweeper-react/locales';

export default {
  tags: ['autodocs'],
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error' },
    controls: { expanded: true },
    options: { storySort: { order: ['Minesweeper', 'Recipes', 'Solver', 'Parts', 'Replay'] } },
  },
  argTypes: { theme: { control: 'inline-radio', options: ['classic', 'modern'] } },
  initialGlobals: { theme: 'classic', language: 'en' },
  globalTypes: {
    theme: {
      description: 'Theme',
      toolbar: {
        icon: 'paintbrush',
        dynamicTitle: true,
        items: [
          { value: 'classic', title: 'Classic' },
          { value: 'modern', title: 'Modern, light' },
          { value: 'dark', title: 'Modern, dark' },
        ],
      },
    },
    language: {
      description: 'Language',
      toolbar: {
        icon: 'globe',
        dynamicTitle: true,
        items: [
          { value: 'en', title: 'English' },
          { value: 'zh-CN', title: '简体中文' },
        ],
      },
    },
  },
  decorators: (Story, { globals: { theme, language }, viewMode }) => (
    <div
      style={{
        boxSizing: 'border-box',
        minHeight: viewMode === 'story' ? '100vh' : undefined,
        padding: 24,
        colorScheme: theme === 'dark' ? 'dark' : 'light',
        color: 'CanvasText',
        background: 'Canvas',
        fontFamily: 'system-ui, sans-serif',
      }}
    >
      <MinesweeperProvider
        theme={theme === 'classic' ? 'classic' : 'modern'}
        labels={language === 'en' ? en : zhCN}
      >
        <Story />
      </MinesweeperProvider>
    </div>
  ),
} satisfies Preview;
