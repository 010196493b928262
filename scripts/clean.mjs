// Empties the calling package's build folder, which tsc only ever adds to.
import { rmSync } from 'node:fs';

rmSync('dist', { recursive: true, force: true });
