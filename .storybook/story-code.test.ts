import { composeStories } from '@storybook/react-vite';
import { join } from 'node:path';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { compile, withFiles } from '../scripts/compile.ts';
import { storyCode } from './story-code.ts';

// The blocks of a docs page need a document, and no story renders one.
vi.mock('@storybook/addon-docs/blocks', () => ({}));

const modules = import.meta.glob(['../packages/*/src/**/*.stories.tsx', '../examples/**/*.stories.tsx'], {
  eager: true,
});

const stories = Object.values(modules).flatMap((module) =>
  Object.entries(composeStories(module)).map(([name, { id, args }]) => {
    const { component, render } = { ...module.default, ...module[name] };
    const shown = render ?? component;
    // A story that renders something of its own has no code, unless that is an example.
    const code = storyCode({ originalStoryFn: render, component: render ? undefined : component, args });
    return { file: `${id}.tsx`, code, element: createElement(shown, args) };
  }),
);

/** The shape of the markup, which does not depend on a drawn seed or the time. */
const parts = (element) => renderToString(element).match(/data-(part|state|count|hint)="[^"]*"|<button/g);

test(
  'the code of every story compiles in an app, and renders what the story does',
  { timeout: 240_000 },
  () =>
    withFiles(Object.fromEntries(stories.map(({ file, code }) => [file, code])), async (folder) => {
      expect(stories.length).toBeGreaterThan(100);
      compile(folder);
      for (const { file, element } of stories) {
        const pasted = await import(join(folder, file));
        expect(parts(createElement(pasted.default)), file).toEqual(parts(element));
      }
    }),
);

test('the code of a story imports only packages', () => {
  for (const { file, code } of stories) expect(code, file).not.toMatch(/(from|import) '(\.|@?storybook)/);
});
