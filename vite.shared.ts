import { defaultClientConditions, defaultServerConditions, type UserConfig } from 'vite';

const condition = 'minesweeper-source';

/** The first browsers with `light-dark()`. For older ones Vite would rewrite it into something else. */
export const cssTarget = ['chrome123', 'firefox120', 'safari17.5'];

/** Resolves the workspace's packages to their `src/`, so that tests, stories and the demo need no build. */
export const fromSource = {
  resolve: { conditions: [condition, ...defaultClientConditions] },
  ssr: { resolve: { conditions: [condition, ...defaultServerConditions] } },
  build: { cssTarget },
} satisfies UserConfig;
