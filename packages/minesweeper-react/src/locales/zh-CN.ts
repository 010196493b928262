import type { CellState } from '../view/cell-state.ts';
import type { Labels } from './labels.ts';
import type { HintRole, SolverTask } from './solver.ts';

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

function verdict(safe: number, mines: number): string {
  return [safe > 0 && `有 ${safe} 格安全`, mines > 0 && `有 ${mines} 格是雷`].filter(Boolean).join('、');
}

/** The words in Simplified Chinese. */
export const zhCN: Labels = {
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

  hintSatisfied: (number) =>
    number === 0
      ? '这一格周围没有雷，所以相邻的格子都安全。'
      : `这个 ${number} 周围已经有 ${number} 颗雷，所以其余相邻的格子都安全。`,
  hintFull: (number) =>
    `这个 ${number} 周围只剩 ${number} 个未翻开的格子，所以${number === 1 ? '它就' : '它们都'}是雷。`,
  hintPair(first, second, decides) {
    const [one, other] =
      first === second ? [`其中一个 ${first} `, `另一个 ${second} `] : [`${first} `, ` ${second} `];
    if (decides === 'safe')
      return `${one}在与${other}共用的格子里必有的雷，已经满足了${other}，所以后者其余相邻的格子都安全。`;
    const reason = `${one}与${other}共用的格子放不下它所有的雷，所以它独有的格子都是雷`;
    return decides === 'mines' ? `${reason}。` : `${reason}；其余的雷满足了${other}，后者独有的格子都安全。`;
  },
  hintSeveral: (numbers, safe, mines) =>
    `无论这 ${numbers} 个数字周围的雷怎样分布，都${verdict(safe, mines)}。`,
  hintMineCount: (safe, mines) => `数一数剩余的雷：只有${verdict(safe, mines).slice(1)}，总数才对得上。`,
  hintGuess: (risk) => `已经无法推理，只能猜了。最佳选择的风险是 ${risk}。`,
  hintStart: '从任意一格开始吧：第一格总是安全的。',
  hintNone: '没有需要判断的格子了。',
  hintWrongFlags: (flags) => `有 ${flags} 面旗子插错了。`,
  hintRole: (role) => ROLES[role],
  hintPlaces: (role, places, more) =>
    `${role}：${places.map(({ row, column }) => `第 ${row} 行第 ${column} 列`).join('、')}${more ? `，另有 ${more} 格` : ''}。`,
  risk: (percentage) => `风险 ${percentage}`,
  working: '正在计算…',
  solverFailed(task, code, limit) {
    if (code === 'too-large' && task !== 'hint')
      return `${TASKS[task]}最多支持 ${limit} 格，已为本局关闭。请选择小一些的雷区。`;
    if (task === 'noGuess') return '没有找到无猜雷区。请减少雷数，或关闭无猜模式。';
    if (code === 'impossible-position') return '没有任何布雷方式符合这些数字，请检查局面。';
    return '局面太复杂，无法算出结果。请多翻开一些格子再试。';
  },
};
