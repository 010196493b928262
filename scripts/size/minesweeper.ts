export { Minesweeper } from 'minesweeper-react';
