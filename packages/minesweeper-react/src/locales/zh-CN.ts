import type { Point } from 'minesweeper-core';
import type { Ending, Grade } from 'minesweeper-core/replay';
import type { CellState, HintRole } from './game.ts';
import { hintsZhCN } from './hints-zh-CN.ts';
import type { Labels } from './labels.ts';
import { percentage } from './percent.ts';
import type { Figure } from './replay.ts';
import type { SolverTask } from './solver.ts';
import { stepLabelsZhCN } from './steps-zh-CN.ts';

const SHOWS: Record<CellState, string> = {
  covered: '未翻开',
  flag: '旗子',
  question: '问号',
  open: '空白',
  mine: '地雷',
  exploded: '爆炸的地雷',
  'wrong-flag': '插错的旗子',
};

const DIRECTIONS = ['左上', '上', '右上', '左', '右', '左下', '下', '右下'];

const ROLES: Record<HintRole, string> = { safe: '安全', mine: '是雷', guess: '最佳猜测', proof: '依据' };
const TASKS: Record<SolverTask, string> = {
  hint: '提示',
  probabilities: '概率显示',
  autoplay: '自动求解',
  noGuess: '无猜模式',
};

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
const GRADES: Record<Grade, string> = {
  firstClick: '第一步',
  safe: '确定安全',
  forcedGuess: '被迫猜测',
  needlessGuess: '不必要的猜测',
  provableMine: '确定是雷',
  notGraded: '未评级',
};

function describeEnding(ending: Ending): string {
  const place = ({ x, y }: Point): string => `第 ${y + 1} 行第 ${x + 1} 列`;
  switch (ending.kind) {
    case 'won':
      if (ending.notGraded > 0) return `你赢了，可评级的步骤中有 ${ending.guesses} 次猜测。`;
      return ending.guesses === 0 ? '你赢了，全程没有猜测。' : `你赢了，${ending.guesses} 次猜测全部猜中。`;
    case 'firstClick':
      return '你在第一步踩到了雷，当时还没有任何线索。';
    case 'notGraded':
      return '你输在一个求解器也算不清的局面。';
    case 'forcedGuess':
      if (ending.isFiftyFifty) return '你输给了一次无法避免的二选一。';
      return `你输给了一次被迫的猜测：风险是 ${percentage(ending.risk)}，当时最低的是 ${percentage(ending.lowestRisk)}。`;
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

/** The words in Simplified Chinese. */
export const zhCN: Required<Labels> = {
  lang: 'zh-CN',
  game: '扫雷',
  board: (width, height) => `雷区，${height} 行 ${width} 列`,
  boardHelp: '用方向键移动。回车键翻开格子或数字周围的格子，F 键标记，N 键朗读相邻格子。',
  shows: (state, count) => (state === 'open' && count > 0 ? String(count) : SHOWS[state]),
  cell: (shows, row, column) => `${shows}，第 ${row} 行，第 ${column} 列`,
  neighbours: (shows) => shows.map((cell, i) => (cell ? `${DIRECTIONS[i]}：${cell}。` : '')).join(''),
  newGame: '新游戏',
  minesLeft: (mines) => `剩余 ${mines} 颗雷`,
  timer: '用时',
  seconds: (seconds) => `${seconds} 秒`,
  flagMode: '插旗模式',
  hint: '提示',
  startHere: '从这里开始',
  startAt: (row, column) => `请从标出的格子开始：第 ${row} 行第 ${column} 列。`,
  resume: '继续',
  zoomOut: '缩小',
  solverUnavailable: '求解器未能加载，请刷新页面。',
  openedOne: (shows) => `翻开了 1 格：${shows}`,
  opened: (cells) => `翻开了 ${cells} 格`,
  flagged: '已插旗',
  questioned: '已标问号',
  unmarked: '已取消标记',
  undone: '已撤销一步',
  generating: '正在布雷…',
  paused: '已暂停',
  resumed: '已继续',
  won: '你赢了',
  lost: '游戏结束：踩到了地雷',

  ...hintsZhCN,
  ...stepLabelsZhCN,
  hintRole: (role) => ROLES[role],
  hintPlaces: (role, places, more) =>
    `${role}：${places.map(({ row, column }) => `第 ${row} 行第 ${column} 列`).join('、')}${more ? `，另有 ${more} 格` : ''}。`,
  risk: (percentage) => `风险 ${percentage}`,
  farRisk: (risk) => `不挨着数字的格子：每格风险 ${risk}。`,
  working: '正在计算…',
  solverFailed(task, code, limit) {
    if (code === 'too-large' && task !== 'hint')
      return `${TASKS[task]}最多支持 ${limit} 格，已为本局关闭。请选择小一些的雷区。`;
    if (task === 'noGuess') return '没有找到无猜雷区。请减少雷数，或关闭无猜模式。';
    if (code === 'impossible-position') return '没有任何布雷方式符合这些数字，请检查局面。';
    return '局面太复杂，无法算出结果。请多翻开一些格子再试。';
  },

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
  inSeconds: (seconds) => `${seconds} 秒`,
  review: '复盘',
  reviewing: '正在复盘…',
  reviewFailed: '无法复盘这一局。',
  ending: describeEnding,
  survival: (chance) => `所有猜测都猜中的概率是 ${chance}。`,
  riskChart: '全局风险',
  marks: '冒险的步骤',
  grade: (grade) => GRADES[grade],
  move: (move, type, row, column) =>
    `第 ${move} 步：${type === 'chord' ? '双击' : '翻开'}第 ${row} 行第 ${column} 列。`,
  risks: (risk, lowest) => `这一步的风险是 ${risk}，当时最低的风险是 ${lowest}。`,
  wasSafe: (row, column) => `第 ${row} 行第 ${column} 列是安全的，理由如下。`,
  showProbabilities: '显示概率',
  playFromHere: '从这里开始玩',
};
