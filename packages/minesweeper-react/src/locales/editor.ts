import type { Level } from 'minesweeper-core';

/** The words of `<PositionEditor>`. */
export interface EditorLabels {
  editor?: string;
  /** Read by a screen reader on entering the board. */
  editorHelp?: string;
  /** Shown until a number is painted. */
  editorStart?: string;
  /** The name of the group of brushes. */
  brushes?: string;
  /** The brush that asks about a cell: its short text, and its name. */
  askBrush?: string;
  askBrushName?: string;
  undoEdit?: string;
  redoEdit?: string;
  /** What a screen reader hears after each. */
  editUndone?: string;
  editRedone?: string;
  clearBoard?: string;
  flagsAreMines?: string;
  sizeField?: (field: 'level' | 'width' | 'height' | 'mines') => string;
  levelName?: (level: Level | 'custom') => string;
  /** A field holds a value that it does not allow. */
  badNumber?: (field: string, min: number, max: number) => string;
}

/** The English words. */
export const editorLabels: Required<EditorLabels> = {
  editor: 'Position editor',
  editorHelp:
    'Arrow keys move. 0 to 8 write a number, F a flag, and Delete covers the cell. Enter uses the brush, W asks why, N reads the neighbours.',
  editorStart:
    'Copy your board here: pick a number, then press or drag over the cells that show it. You can also type the numbers. The size and the mine total are set below.',
  brushes: 'Brush',
  askBrush: 'Why?',
  askBrushName: 'Why? Asks about a cell',
  undoEdit: 'Undo',
  redoEdit: 'Redo',
  editUndone: 'Change taken back',
  editRedone: 'Change made again',
  clearBoard: 'Clear',
  flagsAreMines: 'Count flags as mines',
  sizeField: (field) => ({ level: 'Level', width: 'Width', height: 'Height', mines: 'Mines' })[field],
  levelName: (level) =>
    ({ beginner: 'Beginner', intermediate: 'Intermediate', expert: 'Expert', custom: 'Custom' })[level],
  badNumber: (field, min, max) => `${field} must be a whole number from ${min} to ${max}.`,
};
