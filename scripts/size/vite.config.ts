import { defineConfig } from 'vite';

// Bundles the built packages as an app would, but as a library, which leaves out Vite's own loader.
// All that loads at once is in one file, which size-limit weighs.
export default defineConfig({
  root: import.meta.dirname,
  logLevel: 'error',
  build: {
    lib: { entry: 'minesweeper.ts', formats: ['es'] },
    rolldownOptions: {
      external: /^react($|\/)/,
      preserveEntrySignatures: 'allow-extension',
      output: {
        minify: true,
        comments: false,
        entryFileNames: 'at-once.js',
        chunkFileNames: 'later/[name].js',
      },
    },
  },
});
