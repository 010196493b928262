import type { BoardSize } from 'minesweeper-core';
import { levelOf } from '../model/levels.ts';
import type { Words } from './en.ts';

/** A level by its name, or any other size in figures. */
export function describeSize(size: BoardSize, words: Words): string {
  const level = levelOf(size);
  return level ? words.levels[level] : words.size(size.width, size.height, size.mines);
}

/** A date that is written as 2026-12-31, in a language. */
export function describeDate(date: string, language: string): string {
  return new Date(date).toLocaleDateString(language, { dateStyle: 'long', timeZone: 'UTC' });
}
