import { chromeArgs, ensureChrome, onPath } from './browser.mjs';

function installed(debianPackage, ...programs) {
  const path = onPath(...programs);
  if (!path) throw new Error(`${programs[0]} is not on the PATH. On Debian: apt-get install ${debianPackage}`);
  return path;
}

/** How to launch each engine. For the first two, these are Puppeteer's options. */
const OPTIONS = {
  chromium: async () => ({ executablePath: await ensureChrome(), args: chromeArgs }),
  firefox: () => ({
    browser: 'firefox',
    executablePath: installed('firefox-esr', 'firefox-esr', 'firefox'),
    args: [],
    timeout: 120_000,
  }),
  webkit: () => ({ executablePath: installed('webkit2gtk-driver', 'WebKitWebDriver') }),
};

/** The engines in the comma list `ENGINES`, by default Chromium alone. */
export const engines = (process.env.ENGINES || 'chromium').split(',').map((name) => {
  if (!Object.hasOwn(OPTIONS, name)) throw new Error(`ENGINES takes ${Object.keys(OPTIONS)}, not "${name}".`);
  return { name, options: OPTIONS[name] };
});
