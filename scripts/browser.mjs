import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  computeSystemExecutablePath,
  detectBrowserPlatform,
  getInstalledBrowsers,
  install,
  resolveBuildId,
} from '@puppeteer/browsers';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const cacheDir = fileURLToPath(new URL('../.cache/browsers', import.meta.url));

export const isRoot = process.getuid?.() === 0;

/** Chromium will not start as root with its sandbox on. The other flags keep it from calling home. */
export const chromeArgs = [
  ...(isRoot ? ['--no-sandbox'] : []),
  '--disable-gpu',
  // Each new window would load two pages for its address bar, which costs more than most tests and disturbs timings.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** The first of these programs that is on the PATH. */
export const onPath = (...names) =>
  names
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

function installedChrome() {
  try {
    return computeSystemExecutablePath({ browser: 'chrome', channel: 'stable' });
  } catch {
    return undefined;
  }
}

/** `CHROME_PATH`, then the PATH, then Chrome's usual place, then an earlier download. */
export async function findChrome() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH)) throw new Error(`CHROME_PATH is ${CHROME_PATH}, which does not exist.`);
  return (
    CHROME_PATH ||
    (onPath(...NAMES) ?? installedChrome() ?? (await getInstalledBrowsers({ cacheDir }))[0]?.executablePath)
  );
}

/** Finds a browser, or installs one and says so. */
export async function ensureChrome() {
  const found = await findChrome();
  if (found) return found;
  if (isRoot && onPath('apt-get')) {
    console.log("No browser found. Installing Debian's chromium with apt-get.");
    try {
      const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
      execFileSync('apt-get', ['update', '-qq'], options);
      execFileSync('apt-get', ['install', '-y', '-qq', 'chromium'], options);
      if (onPath('chromium')) return onPath('chromium');
    } catch (error) {
      console.log(`That failed: ${error.message}`);
    }
  }
  console.log(`No browser found. Downloading Chrome for Testing into ${cacheDir}.`);
  const buildId = await resolveBuildId('chrome', detectBrowserPlatform(), 'stable');
  return (await install({ browser: 'chrome', buildId, cacheDir })).executablePath;
}
