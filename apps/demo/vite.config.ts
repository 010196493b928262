import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { cssTarget, fromSource } from '../../vite.shared.ts';

// The dev server runs the packages from source; the build takes them as they are published.
export default defineConfig(({ command }) => ({
  ...(command === 'serve' && fromSource),
  base: './',
  build: { cssTarget },
  plugins: [react()],
}));
