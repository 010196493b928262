import type { CellState } from '../view/cell-state.ts';
import type { Labels } from './labels.ts';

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
};
