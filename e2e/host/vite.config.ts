import { defineConfig, type Plugin } from 'vite';
import { fromSource } from '../../vite.shared.ts';

/** Answers with the Content-Security-Policy that a test asks for. */
const policyOnRequest: Plugin = {
  name: 'policy-on-request',
  configureServer({ middlewares }) {
    middlewares.use(({ headers }, response, next) => {
      if (headers['x-policy']) response.setHeader('content-security-policy', headers['x-policy']);
      next();
    });
  },
};

export default defineConfig({
  ...fromSource,
  cacheDir: '../../node_modules/.cache/host',
  plugins: [policyOnRequest],
});
