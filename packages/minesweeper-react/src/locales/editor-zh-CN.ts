import type { EditorLabels } from './editor.ts';

/** The words of `<PositionEditor>` in Simplified Chinese. */
export const editorZhCN: Required<EditorLabels> = {
  editor: '局面编辑器',
  editorHelp:
    '用方向键移动。0 到 8 键写数字，F 键插旗，Delete 键盖上格子。回车键使用画笔，W 键询问原因，N 键朗读相邻格子。',
  editorStart:
    '把你的局面抄到这里：先选一个数字，再点击或拖过显示这个数字的格子。也可以直接用键盘输入。大小和雷数在下方设置。',
  brushes: '画笔',
  askBrush: '问原因',
  askBrushName: '问原因：解释某一格为什么安全或是雷',
  undoEdit: '撤销',
  redoEdit: '重做',
  editUndone: '已撤销修改',
  editRedone: '已重做修改',
  clearBoard: '清空',
  flagsAreMines: '把旗子都当作雷',
  sizeField: (field) => ({ level: '难度', width: '宽', height: '高', mines: '雷数' })[field],
  levelName: (level) => ({ beginner: '初级', intermediate: '中级', expert: '高级', custom: '自定义' })[level],
  badNumber: (field, min, max) => `${field}必须是 ${min} 到 ${max} 之间的整数。`,
};
