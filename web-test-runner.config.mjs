import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner';
import { chromeArgs, ensureChrome, onPath } from './scripts/browser.mjs';
import { webkitLauncher } from './scripts/webkit-launcher.mjs';

function installed(debianPackage, ...programs) {
  const path = onPath(...programs);
  if (!path) throw new Error(`${programs[0]} is not on the PATH. On Debian: apt-get install ${debianPackage}`);
  return path;
}

const ENGINES = {
  chromium: async () => chromeLauncher({ launchOptions: { executablePath: await ensureChrome(), args: chromeArgs } }),
  firefox() {
    const executablePath = installed('firefox-esr', 'firefox-esr', 'firefox');
    const launcher = chromeLauncher({ launchOptions: { browser: 'firefox', executablePath, args: [] } });
    return Object.assign(launcher, { name: 'Firefox' });
  },
  webkit: () => webkitLauncher(installed('webkit2gtk-driver', 'WebKitWebDriver')),
};

function launcherFor(name) {
  if (!Object.hasOwn(ENGINES, name)) throw new Error(`ENGINES takes ${Object.keys(ENGINES)}, not "${name}".`);
  return ENGINES[name]();
}

export default {
  files: 'test/elements/**/*.test.js',
  hostname: '127.0.0.1',
  // Lit's production build, which is what pages get, and which keeps the console clean.
  nodeResolve: { browser: true, exportConditions: ['browser', 'production'] },
  plugins: [esbuildPlugin({ ts: true, tsconfig: 'tsconfig.json' })],
  // A page that is not in front gets no focus and no frames.
  concurrency: 1,
  browsers: await Promise.all((process.env.ENGINES || 'chromium').split(',').map(launcherFor)),
  testFramework: { config: { timeout: 20_000 } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 300_000,
};
