import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { launch, open, serve } from '../helpers/pages.js';
import { appears, expectBags } from './browser.js';
import { gitProject, packed, packedProject, react18Project, run, SETUP_TIMEOUT } from './project.js';
import { serveReactPage } from './react-server.js';
import { expectTypesChecked } from './types.js';

/** Checks the kit's own declaration files too. It is slow, so it is done once. */
const CHECK_DECLARATIONS = ['--skipLibCheck', 'false', '--skipDefaultLibCheck'];

const installed = (project, ...path) => readFileSync(join(project, 'node_modules', ...path));
const manifestOf = (project, name) => JSON.parse(installed(project, name, 'package.json'));
const node = (project, code) => run(project, process.execPath, ['--input-type=module', '--eval', code]);

// The slowest install begins before any file's tests, and runs beside them. Its own test reports a failure.
before(() => void gitProject().catch(() => {}));

describe('the installed package', () => {
  let project, browser;

  before(async function () {
    this.timeout(SETUP_TIMEOUT);
    project = await packedProject();
    browser = await launch();
  });
  after(() => browser?.close());

  it('imports every module in Node', async () => {
    const { exports } = manifestOf(project, 'grounded-elements');
    const modules = Object.keys(exports).filter((path) => exports[path].default);
    const counts = await node(
      project,
      `
        for (const path of ${JSON.stringify(modules)}) {
          console.log(path, Object.keys(await import('grounded-elements' + path.slice(1))).length);
        }`,
    );
    const lines = counts.trim().split('\n');
    expect(lines).to.have.length(modules.length).and.have.length.above(20);
    // A language only registers itself.
    expect(lines.filter((line) => line.endsWith(' 0') && !line.startsWith('./locales/'))).to.deep.equal(['./vue 0']);
  });

  it('runs a query in Node', async () => {
    const price = await node(
      project,
      `
        import { compareProducts, createToolClient } from 'grounded-elements/core';
        import { createBagTools } from 'grounded-elements/testing';
        const { products } = await compareProducts({ products: ['bag-01'] }, { client: createToolClient(createBagTools()) });
        console.log(JSON.stringify(products[0].cells.price.value));`,
    );
    expect(JSON.parse(price)).to.deep.equal({ amount: 29900, currency: 'CNY' });
  });

  it('fills a table in a production build of Vue', async () => {
    await run(join(project, 'vue'), 'npm', ['run', 'build']);
    const server = await serve(undefined, join(project, 'vue/dist'));
    await open(browser, server.url).then(expectBags).finally(server.close);
  });

  it('passes vue-tsc with right properties, and fails it with wrong ones', () =>
    expectTypesChecked(join(project, 'vue'), 'Right.vue', 'Wrong.vue'));

  for (const [version, createProject] of [
    [19, packedProject],
    [18, react18Project],
  ]) {
    it(`fills a table in a production build of React ${version}, rendered in the browser and hydrated`, async () => {
      const host = await createProject();
      expect(parseInt(manifestOf(host, 'react').version)).to.equal(version);
      const server = await serveReactPage(host, 'production');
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

    it(`passes tsc on React ${version} with right properties, and fails it with wrong ones`, async () => {
      // Not in the Next example, whose own libraries' declarations would be checked too.
      const folder = join(await createProject(), 'react-types');
      cpSync(new URL('types/react', import.meta.url), folder, { recursive: true });
      await expectTypesChecked(folder, 'right.tsx', 'wrong.tsx', version === 19 ? CHECK_DECLARATIONS : []);
    });
  }

  // With the same files, what holds for the tarball holds for a git URL too.
  it('has the same files from a git URL as from npm pack, and imports without React or Vue', async () => {
    const fromGit = await gitProject();
    const fileIn = (host, path) => installed(host, 'grounded-elements', path);
    const { files } = await packed();
    expect(files.filter((path) => !fileIn(fromGit, path).equals(fileIn(project, path)))).to.deep.equal([]);
    const kind = await node(fromGit, `console.log(typeof (await import('grounded-elements')).CompareTable)`);
    expect(kind.trim()).to.equal('function');
  });
});
