export * from 'minesweeper-core/replay';
