import type { Point } from 'minesweeper-core';
import type { Ending, Grade } from 'minesweeper-core/replay';
import type { FindingLabels } from './findings.ts';
import { percentage } from './percent.ts';
import type { Figure, ReplayLabels } from './replay.ts';

const FIGURES: Record<Figure, string> = {
  time: '用时',
  bbbv: '3BV',
  bbbvPerSecond: '3BV/s',
  clicks: '点击数',
  efficiency: '效率',
  openings: '空',
  islands: '岛',
  zini: 'ZiNi',
};

const MEANINGS: Partial<Record<Figure, string>> = {
  bbbv: '不用双击时，扫完这一局最少需要的点击数，用来衡量这一局的工作量。',
  bbbvPerSecond: '速度，即平均每秒完成的 3BV。',
  efficiency: '已完成的 3BV 除以点击数。善用双击可以超过 100%。',
  openings: '连成一片的空白格，点一下就能全部翻开。',
  islands: '不会随任何一片空白一起翻开的一组数字。',
  zini: '假如事先知道雷的位置，用上插旗和双击，扫完这一局大约最少需要的点击数。',
};

const GRADES: Record<Grade, string> = {
  firstClick: '第一步',
  safe: '确定安全',
  forcedGuess: '被迫猜测',
  needlessGuess: '不必要的猜测',
  provableMine: '确定是雷',
  notGraded: '未评级',
};

function describeEnding(ending: Ending, player?: string): string {
  const place = ({ x, y }: Point): string => `第 ${y + 1} 行第 ${x + 1} 列`;
  const who = typeof player === 'string' && player ? `${player} ` : '你';
  switch (ending.kind) {
    case 'won': {
      const { guesses, notGraded, undone } = ending;
      if (undone) return `${who}在撤销之后赢了${guesses > 0 ? `，另有 ${guesses} 次猜测` : ''}。`;
      if (notGraded > 0) return `${who}赢了，可评级的步骤中有 ${guesses} 次猜测。`;
      return guesses === 0 ? `${who}赢了，全程没有猜测。` : `${who}赢了，${guesses} 次猜测全部猜中。`;
    }
    case 'firstClick':
      return `${who}在第一步踩到了雷，当时还没有任何线索。`;
    case 'notGraded':
      return `${who}输在一个求解器也算不清的局面。`;
    case 'forcedGuess':
      if (ending.isFiftyFifty) return `${who}输给了一次无法避免的二选一。`;
      return `${who}输给了一次被迫的猜测：风险是 ${percentage(ending.risk)}，当时最低的是 ${percentage(ending.lowestRisk)}。`;
    case 'needlessGuess':
      return `${place(ending.safeCell)}是安全的，本来不必猜。`;
    case 'provableMine':
      return ending.type === 'chord'
        ? `双击${place(ending)}必定会翻开一颗雷。`
        : `${place(ending)}必定是雷。`;
    default:
      return '这一局没有结束。';
  }
}

/** The words of `minesweeper-react/replay` in Simplified Chinese. */
export const replayZhCN: Required<ReplayLabels & FindingLabels> = {
  replay: '录像',
  playedBy: (player) => `玩家：${player}`,
  play: '播放',
  pause: '暂停',
  previousMove: '上一步',
  nextMove: '下一步',
  speed: '速度',
  scrubber: '对局进度',
  moment: (seconds, move, moves) => `${seconds} 秒，已走 ${move} 步，共 ${moves} 步`,
  figure: (figure) => FIGURES[figure],
  figuresHelp: '这些数据是什么意思？',
  figureMeaning: (figure) => MEANINGS[figure],
  inSeconds: (seconds) => `${seconds} 秒`,
  review: '复盘',
  reviewing: '正在复盘…',
  reviewFailed: '无法复盘这一局。',
  ending: describeEnding,
  accuracy: (share) => `准确率：${share} 的步骤确定安全或只能靠猜。`,
  takenBack: '这一局用过撤销，只有保留下来的步骤参与评级。',
  guessingRule: (guessing) =>
    guessing === 'fair'
      ? '这一局是公平模式：被迫的猜测总是安全的。'
      : '这一局是严格模式：被迫的猜测总是安全的，不必要的猜测必定踩雷。',
  wholeGame: '整局',
  beforeMove: (move, moves) => `第 ${move} 步之前（共 ${moves} 步）`,
  afterLastMove: '最后一步之后',
  pickMove: '跳到翻开格子的某一步，就能看到当时可以推出什么。',
  survival: (chance) => `所有猜测都猜中的概率是 ${chance}。`,
  riskChart: '全局风险',
  marks: '冒险的步骤',
  grade: (grade) => GRADES[grade],
  move: (move, type, row, column) =>
    `第 ${move} 步：${type === 'chord' ? '双击' : '翻开'}第 ${row} 行第 ${column} 列。`,
  risks: (risk, lowest) => `这一步的风险是 ${risk}，当时最低的风险是 ${lowest}。`,
  wasSafe: (row, column) => `第 ${row} 行第 ${column} 列是安全的，理由如下。`,
  wasMine: (row, column) => `第 ${row} 行第 ${column} 列是雷，理由如下。`,
  wasCoinToss: '任何数字都无法分辨这个二选一，迟早都得猜。',
  chordHadMine: '这次双击翻开的格子不可能全都安全。',
  showProbabilities: '显示概率',
  playFromHere: '从这里开始玩',
  analyseFromHere: '分析',

  findings: '分析',
  minesInAll: (mines) => `共 ${mines} 颗雷`,
  numberUnmet: (number, has) =>
    has === 'tooFewCells'
      ? `标出的 ${number} 周围未翻开的格子不够放 ${number} 颗雷。`
      : `标出的 ${number} 周围的旗子太多了。`,
  numbersClash: (numbers, flags) =>
    `${flags > 0 ? '如果标出的旗子都是雷，' : ''}标出的 ${numbers} 个数字互相矛盾。请检查这些数字和周围的格子。`,
  totalClash(mines, fewest, most) {
    if (mines < fewest) return `这个局面至少需要 ${fewest} 颗雷，但雷数是 ${mines}。`;
    if (mines > most) return `这个局面最多放得下 ${most} 颗雷，但雷数是 ${mines}。`;
    return `符合这些数字的布雷方式都不是正好 ${mines} 颗雷，请检查雷数。`;
  },
  clashRole: '矛盾',
  safeCells: (cells) => `有 ${cells} 格确定安全，它们的风险显示为 0。`,
  unprovenFlags: (flags) => `有 ${flags} 面旗子无法由数字证实，旗子上的小字是它确实是雷的概率。`,
  cellIsSafe: (row, column) => `第 ${row} 行第 ${column} 列是安全的，理由如下。`,
  cellIsMine: (row, column) => `第 ${row} 行第 ${column} 列是雷，理由如下。`,
  cellIsUnproven: (row, column, risk) => `第 ${row} 行第 ${column} 列无法确定，风险是 ${risk}。`,
  backToHint: '返回提示',
};
