import { defaultLabels, type Labels } from './labels.ts';

/** The words in English, marked as such for a page in another language. */
export const en: Labels = { ...defaultLabels, lang: 'en' };
