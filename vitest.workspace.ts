import type { TestProjectInlineConfiguration } from 'vitest/config';
import { fromSource } from './vite.shared.ts';

const projects: TestProjectInlineConfiguration[] = [
  {
    ...fromSource,
    test: { name: 'node', include: ['{packages,apps}/*/src/**/*.test.ts'], testTimeout: 60_000 },
  },
];

export default projects;
