// Props are checked before they are used, since an error boundary would not work on a server.
import { MinesweeperError } from 'minesweeper-core';
import { useEffect, useRef } from 'react';
import { isLayerName } from '../styles/layer.ts';
import { COLOR_SCHEMES, FITS, ICON_NAMES, PART_NAMES, THEMES, TURNS, type AppearanceProps } from './props.ts';

/** An error that reads: fit must be one of "none", "width", "contain", but is "cover". */
export function badProp(name: string, allowed: string, value: unknown): MinesweeperError {
  return new MinesweeperError('invalid-option', `${name} must be ${allowed}, but is ${describe(value)}.`);
}

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'an array';
  return Object(value) === value ? 'an object' : String(value);
}

/** The error for a value that is not one of the choices. */
export function badChoice(
  name: string,
  choices: readonly unknown[],
  value: unknown,
): MinesweeperError | undefined {
  return choices.includes(value)
    ? undefined
    : badProp(name, `one of ${choices.map(describe).join(', ')}`, value);
}

/** The error for the first of these props that is given, and is not of the type. */
export function badType(
  type: 'string' | 'boolean' | 'function' | 'object',
  props: object,
): MinesweeperError | undefined {
  const bad = Object.entries(props).find(([, value]) => value !== undefined && typeof value !== type);
  return bad && badProp(bad[0], type === 'object' ? 'an object' : `a ${type}`, bad[1]);
}

/** The error for the first key of an object that is not one of these. */
export function badKey(
  name: string,
  keys: readonly string[],
  value: object | undefined,
): MinesweeperError | undefined {
  const unknown = Object.keys(value ?? {}).find((key) => !keys.includes(key));
  return unknown === undefined ? undefined : badChoice(`each key of ${name}`, keys, unknown);
}

/** The error for the first appearance prop that has a bad value. */
export function findBadAppearance(props: AppearanceProps): MinesweeperError | undefined {
  const { theme, colorScheme, fit, turn, zoom, icons, classNames, cssLayer } = props;
  if (cssLayer !== undefined && !isLayerName(cssLayer)) {
    return badProp('cssLayer', 'the name of a CSS layer, such as "components"', cssLayer);
  }
  return (
    badChoice('theme', THEMES, theme ?? 'classic') ??
    badChoice('colorScheme', COLOR_SCHEMES, colorScheme ?? 'auto') ??
    badChoice('fit', FITS, fit ?? 'none') ??
    badChoice('turn', TURNS, turn ?? 'none') ??
    badType('boolean', { zoom }) ??
    badType('object', { icons, classNames }) ??
    badKey('icons', ICON_NAMES, icons) ??
    badKey('classNames', PART_NAMES, classNames) ??
    badType('string', classNames ?? {}) ??
    badNode(icons ?? {}, 'icons.')
  );
}

/** The error for the first of these props that React would throw at, such as a component in place of its element. */
export function badNode(props: object, prefix = ''): MinesweeperError | undefined {
  const bad = Object.entries(props).find(([, value]) => !isNode(value));
  return bad && badProp(prefix + bad[0], 'an element or a text', bad[1]);
}

function isNode(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return typeof value !== 'function';
  // A component that is wrapped in `memo` or `forwardRef` is an object too.
  const isComponent = 'render' in value || 'compare' in value;
  return !isComponent && ('$$typeof' in value || Symbol.iterator in value || 'then' in value);
}

/** Reports an error once, however many renders find it. A part has no `onError`, and gives `console.error`. */
export function useErrorReport(
  error: MinesweeperError | undefined,
  onError: ((error: MinesweeperError) => void) | undefined,
): void {
  const reported = useRef<string>(undefined);
  useEffect(() => {
    if (error && error.message !== reported.current && typeof onError === 'function') onError(error);
    reported.current = error?.message;
  });
}
