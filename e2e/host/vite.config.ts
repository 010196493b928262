import { defineConfig, type Plugin } from 'vite';
import { fromSource } from '../../vite.shared.ts';

/** Answers with the Content-Security-Policy that a test asks for. */
const policyOnRequest: Plugin = {
  name: 'policy-on-request',
  configurePreviewServer({ middlewares }) {
    middlewares.use(({ headers }, response, next) => {
      if (headers['x-policy']) response.setHeader('content-security-policy', headers['x-policy']);
      next();
    });
  },
};

// The page is built, since a test would spend most of its time fetching modules one by one. It keeps React's
// development build, for Strict Mode and its warnings.
export default defineConfig({
  ...fromSource,
  define: { 'process.env.NODE_ENV': '"development"' },
  build: { ...fromSource.build, minify: false, cssMinify: false, modulePreload: false },
  plugins: [policyOnRequest],
});
