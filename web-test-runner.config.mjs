import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner';
import { chromeArgs, ensureChrome } from './scripts/browser.mjs';

export default {
  files: 'test/elements/**/*.test.js',
  hostname: '127.0.0.1',
  // Lit's production build, which is what pages get, and which keeps the console clean.
  nodeResolve: { browser: true, exportConditions: ['browser', 'production'] },
  plugins: [esbuildPlugin({ ts: true, tsconfig: 'tsconfig.json' })],
  // A page that is not in front gets no focus and no frames.
  concurrency: 1,
  browsers: [chromeLauncher({ launchOptions: { executablePath: await ensureChrome(), args: chromeArgs } })],
  testFramework: { config: { timeout: 20_000 } },
  testsFinishTimeout: 300_000,
};
