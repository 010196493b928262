export { en } from './en.ts';
export { zhCN } from './zh-CN.ts';
export { describeGuess } from './guessing.ts';
export { describeHint } from './hints.ts';
export { describeRisks } from './risks.ts';
export { describeStep } from './steps.ts';
