import { defaultClientConditions, defaultServerConditions, type UserConfig } from 'vite';

const condition = 'minesweeper-source';

/** Resolves the workspace's packages to their `src/`, so that tests, stories and the demo need no build. */
export const fromSource = {
  resolve: { conditions: [condition, ...defaultClientConditions] },
  ssr: { resolve: { conditions: [condition, ...defaultServerConditions] } },
} satisfies UserConfig;
