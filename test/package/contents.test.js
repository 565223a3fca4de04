import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { launch, open, root } from '../helpers/pages.js';
import { appears, bundle } from './browser.js';
import { packed, packedProject, run, SETUP_TIMEOUT } from './project.js';

describe('the packed package', () => {
  let tarball, files, project, read;

  before(async function () {
    this.timeout(SETUP_TIMEOUT);
    ({ tarball, files } = await packed());
    project = await packedProject();
    read = (path) => readFileSync(join(project, 'node_modules/grounded-elements', path), 'utf8');
  });

  it('passes publint', async () => {
    const { messages, pkg } = await publint({ pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer } });
    // The `browser` field leaves a dependency out, which `exports` cannot do.
    const faults = messages.filter(({ code }) => code !== 'USE_EXPORTS_OR_IMPORTS_BROWSER');
    expect(faults.map((message) => formatMessage(message, pkg))).to.deep.equal([]);
  });

  it('passes are-the-types-wrong', async () => {
    // The classic scripts are not modules, and have no types.
    const scripts = ['dist/grounded-elements.js', 'dist/grounded-elements.shop.js'];
    const args = ['--no', 'attw', '--', tarball, '--profile', 'esm-only', '--exclude-entrypoints', ...scripts];
    expect(await run(root, 'npx', args)).to.include('grounded-elements/react');
  });

  it('holds no sources, no entries of the classic scripts, and nothing from an earlier build', () => {
    expect(files.filter((path) => !/^(dist\/|docs\/|README|CHANGELOG|LICENSE)/.test(path))).to.have.members([
      'package.json',
      'custom-elements.json',
    ]);
    expect(files.filter((path) => /^dist\/entries\/bundles|left-over/.test(path))).to.deep.equal([]);
  });

  it('holds every page and picture that its READMEs link to', () => {
    const text = read('README.md') + read('README.zh-CN.md');
    const linked = [...text.matchAll(/(?:\]\(|<img src=")(?!http|#)([\w./-]+)/g)].map(([, path]) => path);
    expect(linked).to.include('docs/reference.md');
    expect(linked.filter((path) => !files.includes(path))).to.deep.equal([]);
  });

  it('holds every module that its manifest names', () => {
    expect(files).to.include.members(JSON.parse(read('custom-elements.json')).modules.map(({ path }) => path));
  });

  it("starts its React entry with 'use client', and has it nowhere below", () => {
    expect(read('dist/entries/react/index.js').split("'use client';")).to.have.length(2).and.have.property(0, '');
  });

  describe('in a bundler', () => {
    const TAGS = [
      'agent-session',
      'checked-answer',
      'checked-text',
      'compare-table',
      'compare-toggle',
      'compare-tray',
      'delivery-check',
      'record-lookup',
      'tool-activity',
      'tool-provider',
    ];
    let browser;

    before(async () => (browser = await launch()));
    after(() => browser?.close());

    async function load(code) {
      const page = await open(browser, 'about:blank');
      await page.evaluate(await bundle(project, code));
      return page;
    }

    for (const [code, tags] of [
      [`import 'grounded-elements'`, TAGS],
      [`import { ToolError } from 'grounded-elements'; window.kept = ToolError`, TAGS],
      [`import 'grounded-elements/delivery-check'`, ['delivery-check']],
      [`import 'grounded-elements/compare-tray'`, ['compare-tray']],
      [`import { CompareTable } from 'grounded-elements/react'; window.kept = CompareTable`, ['compare-table']],
      [`import * as all from 'grounded-elements/elements'; window.kept = all`, []],
      [`import 'grounded-elements/vue'`, []],
    ]) {
      it(`registers ${tags.length} of the tags for: ${code}`, async () => {
        const page = await load(code);
        expect(await page.evaluate((all) => all.filter((tag) => customElements.get(tag)), TAGS)).to.deep.equal(tags);
      });
    }

    it('leaves Lit out of a host that takes only the core', async () => {
      expect(await bundle(project, `export * from 'grounded-elements/core'`)).not.to.include('lit-html');
    });

    it('works under other tag names', async () => {
      const page = await load(`
        import { CompareTable, ToolActivity, ToolProvider } from 'grounded-elements/elements';
        import { createBagTools, createMockClient } from 'grounded-elements/testing';
        customElements.define('acme-tools', class extends ToolProvider {});
        customElements.define('acme-compare', class extends CompareTable {});
        customElements.define('acme-calls', class extends ToolActivity {});
        document.body.innerHTML = '<acme-tools><acme-compare id="t" products="bag-01"></acme-compare></acme-tools><acme-calls for="t"></acme-calls>';
        document.querySelector('acme-tools').toolClient = createMockClient(createBagTools());`);
      await appears(page, 'acme-compare >>> [data-field=price][data-state=known]');
      await appears(page, 'acme-calls >>> [data-tool=get_stock][data-state=known]');
      expect(page.problems).to.deep.equal([]);
    });
  });
});
