export type { Position } from 'minesweeper-core/solver';
