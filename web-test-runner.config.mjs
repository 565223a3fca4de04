import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner';
import { engines } from './scripts/engines.mjs';
import { webkitLauncher } from './scripts/webkit-launcher.mjs';

/** The runner has time limits of its own. Puppeteer's 30 s is too short for Firefox on a busy machine. */
async function createPage({ context }) {
  const page = await context.newPage();
  page.setDefaultNavigationTimeout(0);
  return page;
}

async function launcherFor({ name, options }) {
  const launchOptions = await options();
  const launcher =
    name === 'webkit' ? webkitLauncher(launchOptions.executablePath) : chromeLauncher({ launchOptions, createPage });
  return Object.assign(launcher, { name });
}

/** The command `force-colors`. It answers whether this engine's driver can do that. */
function forcedColorsPlugin() {
  let devtools;
  return {
    name: 'force-colors',
    async executeCommand({ command, payload, session: { browser, id } }) {
      if (command !== 'force-colors') return;
      if (browser.name !== 'chromium') return false;
      devtools ??= await browser.getPage(id).createCDPSession();
      const features = payload.active ? [{ name: 'forced-colors', value: 'active' }] : [];
      await devtools.send('Emulation.setEmulatedMedia', { features });
      return true;
    },
  };
}

/** The demo's widgets import the kit by name, and get the same sources as the tests. */
const ENTRY_SOURCES = {
  'grounded-elements/authoring': '/src/entries/authoring.ts',
  'grounded-elements/core': '/src/entries/core.ts',
};
const sourcesPlugin = {
  name: 'sources',
  resolveImport: ({ source }) => ENTRY_SOURCES[source],
};

export default {
  files: 'test/*/elements/**/*.test.js',
  hostname: '127.0.0.1',
  // Lit's production build, which is what pages get, and which keeps the console clean.
  nodeResolve: { browser: true, exportConditions: ['browser', 'production'] },
  plugins: [sourcesPlugin, esbuildPlugin({ ts: true, tsconfig: 'tsconfig.json' }), forcedColorsPlugin()],
  // A page that is not in front gets no focus and no frames.
  concurrency: 1,
  browsers: await Promise.all(engines.map(launcherFor)),
  testFramework: { config: { timeout: 90_000 } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
};
