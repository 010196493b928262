import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { Minesweeper } from './index.ts';
import { inPlay } from './testing/boards.ts';

const render = (props) => renderToString(createElement(Minesweeper, props));

test('a server reads no clock and draws no seed', () => {
  const spies = [vi.spyOn(Math, 'random'), vi.spyOn(Date, 'now')];
  const pages = [render({}), render({ seed: 5 }), render({ state: inPlay })];
  const calls = spies.map((spy) => spy.mock.calls.length);
  vi.restoreAllMocks();
  expect(calls).toEqual([0, 0]);
  expect(pages[0]).toBe(pages[1]);
});

test('a large board gives its top left, with no style attribute', () => {
  const html = render({ difficulty: { width: 1000, height: 1000, mines: 1 }, injectStyles: false });
  expect(html).toContain('data-x="29" data-y="15"');
  expect(html).not.toContain('data-x="99"');
  expect(html).not.toContain('style');
});

test('a bad prop is an alert on a server too', () => {
  expect(render({ difficulty: 'hard' })).toContain('role="alert"');
});
