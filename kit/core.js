export * from 'minesweeper-core';
