import type { GuessGrade } from 'minesweeper-core';
import type { GuessingLabels } from './guessing.ts';

const GUESS_WAS: Record<GuessGrade, string> = {
  forcedGuess: '这一步只能猜，所以是安全的。',
  needlessGuess: '这一步不用猜。',
  provableMine: '数字已经表明那里有雷。',
  notGraded: '这一步无法判定，只能看运气。',
};

/** The words of fair and strict games, in Simplified Chinese. */
export const guessingZhCN: Required<GuessingLabels> = {
  guessWas: (grade) => GUESS_WAS[grade],
  guessIsSafe: '本局中，只能猜的时候一定安全。',
  tooLargeToBeFair: (limit) => `公平模式最多支持 ${limit} 格，本局猜测只能看运气。`,
};
