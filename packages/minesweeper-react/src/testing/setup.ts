import '@testing-library/jest-dom/vitest';
import { cleanup, configure } from '@testing-library/react';
import { afterEach } from 'vitest';
import '../../../minesweeper-core/src/testing/seed-random.ts';

configure({ reactStrictMode: true, asyncUtilTimeout: 20_000 });
afterEach(cleanup);
