export { en } from './en.ts';
export { zhCN } from './zh-CN.ts';
export { describeHint } from './hints.ts';
