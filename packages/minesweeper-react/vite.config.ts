import { defineConfig } from 'vite';
import { cssTarget } from '../../vite.shared.ts';

export default defineConfig({
  build: {
    lib: {
      entry: {
        index: 'src/index.ts',
        locales: 'src/locales/index.ts',
        replay: 'src/replay/index.ts',
        styles: 'src/styles/styles.css',
      },
      formats: ['es'],
    },
    cssCodeSplit: true,
    cssMinify: true,
    cssTarget,
    minify: false,
    sourcemap: true,
    rolldownOptions: {
      external: [/^react($|\/)/, /^minesweeper-core/],
      // The words hold functions, which a server component can pass on only as a client reference.
      output: { banner: (chunk) => (chunk.isEntry ? '"use client";' : '') },
    },
  },
});
