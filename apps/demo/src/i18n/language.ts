import type { Labels } from 'minesweeper-react';
import * as labels from 'minesweeper-react/locales';
import { useSettings, type Settings } from '../storage/settings.ts';
import { en, type Words } from './en.ts';
import { zhCN } from './zh-CN.ts';

export type Language = Exclude<Settings['language'], 'auto'>;

/** Each language by its own name, with the site's words and the game's. */
export const LANGUAGES: Record<Language, { name: string; words: Words; labels: Labels }> = {
  en: { name: 'English', words: en, labels: labels.en },
  'zh-CN': { name: '简体中文', words: zhCN, labels: labels.zhCN },
};

/** The chosen language, or else the first of the browser's that the site speaks. */
export function useLanguage(): Language {
  const { language } = useSettings();
  if (language !== 'auto') return language;
  return navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag))?.startsWith('zh') ? 'zh-CN' : 'en';
}

export function useWords(): Words {
  return LANGUAGES[useLanguage()].words;
}
