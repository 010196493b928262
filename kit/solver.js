export * from 'minesweeper-core/solver';
