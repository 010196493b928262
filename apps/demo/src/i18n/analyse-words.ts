import { enAnalyse, type AnalyseWords } from './en-analyse.ts';
import { useLanguage } from './language.ts';
import { useScreenWords, type ScreenWords } from './screen-words.ts';
import { zhCNAnalyse } from './zh-CN-analyse.ts';

/** The screens' words and the analysis board's own, which load with it. */
export function useAnalyseWords(): ScreenWords & AnalyseWords {
  return { ...useScreenWords(), ...{ en: enAnalyse, 'zh-CN': zhCNAnalyse }[useLanguage().tag] };
}
