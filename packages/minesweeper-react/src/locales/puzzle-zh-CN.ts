import type { PuzzleLabels } from './puzzle.ts';

/** The words of `<Puzzle>` in Simplified Chinese. */
export const puzzleZhCN: Required<PuzzleLabels> = {
  puzzle: '扫雷练习题',
  puzzleTask: '翻开一定安全的格子，给一定是雷的格子插旗。',
  puzzleGuessTask: '没有哪一格能确定安全。请选出最不可能是雷的一格。',
  puzzleLeft: (safe, mines) =>
    `还需${[safe > 0 && `翻开 ${safe} 格`, mines > 0 && `插 ${mines} 面旗`].filter(Boolean).join('、')}`,
  puzzleGuess: '猜一格',
  puzzleSolved: '完成了',
  puzzleRight: '对了。',
  puzzleIsMine: '这一格是雷。',
  puzzleIsSafe: '这一格是安全的。',
  puzzleMayBeMine: '这一格可能是雷：如果雷像图中这样分布，每个数字也都对得上。',
  puzzleMayBeSafe: '这一格可能没有雷：如果雷像图中这样分布，每个数字也都对得上。',
  puzzleTryAgain: '再试一次',
  puzzleRiskyGuess: (risk) => `这一格是雷的概率为 ${risk}，还有更安全的格子。`,
  puzzleBestGuess: (risk) => `选得好。这一格是雷的概率为 ${risk}，已经是最低的了。`,
  puzzleRisks: '小字是这一格有雷的概率（百分比）。',
  puzzleIdleChord: (number, flags) =>
    `这个 ${number} 周围${flags === 0 ? '还没有旗' : `有 ${flags} 面旗`}。正好有 ${number} 面旗时，点它才会翻开周围的格子。`,
};
