import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { launch, open, serve } from '../helpers/pages.js';
import { appears, expectBags } from './browser.js';
import { gitProject, install, packedProject, run, SETUP_TIMEOUT } from './project.js';
import { serveReactPage } from './react-server.js';
import { expectTypesChecked } from './types.js';

/** Checks the kit's own declaration files too. It is slow, so it is done once. */
const CHECK_DECLARATIONS = ['--skipLibCheck', 'false', '--skipDefaultLibCheck'];

const reactAt = (version) =>
  ['react', 'react-dom', '@types/react', '@types/react-dom'].map((name) => `${name}@${version}`);

for (const [origin, createProject] of [
  ['npm pack', packedProject],
  ['a git URL', gitProject],
]) {
  describe(`the package, installed from ${origin}`, () => {
    let project, browser;
    const manifestOf = (name) => JSON.parse(readFileSync(join(project, 'node_modules', name, 'package.json')));
    const node = (code) => run(project, process.execPath, ['--input-type=module', '--eval', code]);

    before(async function () {
      this.timeout(SETUP_TIMEOUT);
      project = await createProject();
      browser = await launch();
    });
    after(() => browser?.close());

    it('imports every module in Node', async () => {
      const { exports } = manifestOf('grounded-elements');
      const modules = Object.keys(exports).filter((path) => exports[path].default);
      const counts = await node(`
        for (const path of ${JSON.stringify(modules)}) {
          console.log(path, Object.keys(await import('grounded-elements' + path.slice(1))).length);
        }`);
      const lines = counts.trim().split('\n');
      expect(lines).to.have.length(modules.length).and.have.length.above(20);
      // A language only registers itself.
      expect(lines.filter((line) => line.endsWith(' 0') && !line.startsWith('./locales/'))).to.deep.equal(['./vue 0']);
    });

    it('runs a query in Node', async () => {
      const price = await node(`
        import { compareProducts, createToolClient } from 'grounded-elements/core';
        import { createBagTools } from 'grounded-elements/testing';
        const { products } = await compareProducts({ products: ['bag-01'] }, { client: createToolClient(createBagTools()) });
        console.log(JSON.stringify(products[0].cells.price.value));`);
      expect(JSON.parse(price)).to.deep.equal({ amount: 29900, currency: 'CNY' });
    });

    it('fills a table in a production build of Vue', async () => {
      await run(join(project, 'vue'), 'npm', ['run', 'build']);
      const server = await serve(undefined, join(project, 'vue/dist'));
      await open(browser, server.url).then(expectBags).finally(server.close);
    });

    for (const version of [19, 18]) {
      describe(`with React ${version}`, () => {
        if (version === 18) {
          before(() => install(project, ...reactAt(18)));
          // The examples' own tests may share this project.
          if (origin === 'npm pack') after(() => install(project, ...reactAt(19)));
        }

        it('fills a table in a production build, rendered in the browser and hydrated', async () => {
          expect(parseInt(manifestOf('react').version)).to.equal(version);
          const server = await serveReactPage(project, 'production');
          try {
            for (const path of ['/', '/hydrated']) {
              const page = await open(browser, server.url + path);
              await expectBags(page);
              await appears(page, '#settled::-p-text(3 of 3)');
            }
          } finally {
            await server.close();
          }
        });

        if (origin === 'npm pack') {
          it('passes tsc with right properties, and fails it with wrong ones', () => {
            // Not in the Next example, whose own libraries' declarations would be checked too.
            const folder = join(project, 'react-types');
            cpSync(new URL('types/react', import.meta.url), folder, { recursive: true });
            return expectTypesChecked(folder, 'right.tsx', 'wrong.tsx', version === 19 ? CHECK_DECLARATIONS : []);
          });
        }
      });
    }

    if (origin === 'npm pack') {
      it('passes vue-tsc with right properties, and fails it with wrong ones', () =>
        expectTypesChecked(join(project, 'vue'), 'Right.vue', 'Wrong.vue'));
    }
  });
}
