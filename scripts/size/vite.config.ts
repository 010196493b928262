import { defineConfig } from 'vite';

// Bundles the built packages as an app would. All that loads at once is in one file, which size-limit weighs.
export default defineConfig({
  root: import.meta.dirname,
  logLevel: 'warn',
  build: {
    modulePreload: false,
    rolldownOptions: {
      input: `${import.meta.dirname}/minesweeper.ts`,
      external: /^react($|\/)/,
      preserveEntrySignatures: 'allow-extension',
      output: {
        entryFileNames: 'entry.js',
        chunkFileNames: '[name].js',
        codeSplitting: { groups: [{ name: 'minesweeper', tags: ['$initial'] }] },
      },
    },
  },
});
