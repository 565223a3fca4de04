/**
 * Builds `dist/auto` from the built modules. Rollup bundles the loader with all that it can import. That bundle is read
 * as statements, cut into files by what each part needs, and the files are linked through one shared object.
 *
 * Rollup's own splitting would give a table thirty small files, which gzip badly, with whole modules where a page uses
 * one function.
 */
import { basename } from 'node:path';
import resolve from '@rollup/plugin-node-resolve';
import { minifier, minify, PLAIN_OUTPUT } from '../classic-script.mjs';
import { bannerFor } from '../licence-banner.mjs';
import { prune } from '../prune.mjs';
import { cut } from './cut.mjs';
import { link } from './link.mjs';
import { findParts } from './parts.mjs';
import { findNodes, noteImports, readStatements } from './statements.mjs';

const dir = 'dist/auto';

const LISTING = ['compare-toggle', 'compare-tray'];
const COMPARISON = ['compare-table', 'parts/provider-tools'];
const DELIVERY = ['delivery-check', 'parts/provider-tools'];

const SOURCES = ['json-ld', 'shipping-rules', 'shopify', 'vendure', 'woocommerce'].map((name) => `sources/${name}`);

const TOOL_USERS = [
  ...SOURCES,
  'record-lookup',
  'checked-answer',
  'parts/sources',
  'parts/evidence-controller',
  'parts/widgets',
];

/** What is fetched together, and should not be fetched twice. `cut.mjs` says how this is used. */
const PLAN = {
  everyPage: [LISTING, COMPARISON, DELIVERY, ['agent-session']],
  sharedFiles: {
    list: { pages: [LISTING] },
    provider: {
      pages: [['provider']],
      users: ['compare-table', 'delivery-check', 'parts/provider-tools', ...TOOL_USERS],
    },
    tools: {
      pages: [COMPARISON, DELIVERY],
      users: TOOL_USERS,
    },
    options: { pages: [['parts/options']], users: ['parts/cart'] },
    text: {
      pages: [['parts/chat'], ['checked-text']],
      users: ['parts/sentences', 'parts/markdown', 'parts/checked-messages'],
    },
    // The checker's file defines `<checked-text>` with these styles, so whoever runs that file needs this one first.
    markdown: { pages: [['parts/markdown'], ['checked-text']], users: ['parts/checked-messages', 'parts/sentences'] },
    launcher: { pages: [['parts/panel', 'parts/stored-chat']] },
    values: { pages: [['parts/kit'], ['parts/cells']], users: ['parts/deliveries', 'parts/sources'] },
    checker: { pages: [['checked-text'], ['parts/checked-messages']], users: ['parts/sentences'] },
  },
};

/** Empties the `zh` tables of each element's texts. The loader fetches `locales/zh.js` for a page that wants them. */
const withoutChinese = {
  name: 'without-chinese',
  transform(code, id) {
    if (!/[/\\]dist[/\\]\w+[/\\]texts[/\\]/.test(id)) return null;
    const tables = findNodes(this.parse(code), (node) => node.type === 'Property' && node.key.name === 'zh');
    return tables.reduceRight((text, { start, end }) => `${text.slice(0, start)}zh: {}${text.slice(end)}`, code);
  },
};

/** Chromium then compiles a file in the background while it comes, and not function by function on the main thread. */
const COMPILE_AT_ONCE = '//# allFunctionsCalledOnLoad\n';

const modulesOf = (statements) => statements.map(({ module }) => module);

const split = {
  name: 'split',
  async generateBundle(_, bundle) {
    const program = readStatements(bundle['index.js']);
    const { loader, parts } = findParts(program, this.getModuleInfo);
    const files = cut(program.statements, loader, [...parts.values()], PLAN);
    delete bundle['index.js'];
    const emit = async (code, { name, statements }) => {
      const hint = name.startsWith('parts/') ? '' : COMPILE_AT_ONCE;
      const banner = bannerFor(modulesOf(statements), name === 'index' ? [] : modulesOf(files[0].statements));
      const source = hint + banner + (await minify(code));
      this.emitFile({ type: 'asset', fileName: `${name}.js`, source });
    };
    await Promise.all(link(program, parts, files).map((code, index) => emit(code, files[index])));
  },
};

const elements = {
  input: 'dist/entries/bundles/loader/index.js',
  output: { ...PLAIN_OUTPUT, dir, inlineDynamicImports: true },
  plugins: [withoutChinese, noteImports, resolve({ browser: true }), split, prune((name) => /^locales\//.test(name))],
};

const language = (input, file) => ({ input, output: { file: `${dir}/locales/${file}` }, plugins: [minifier] });

/** Rollup's options. `packs` are the modules of the languages. */
export const loaderBuilds = (packs) => [
  elements,
  language('dist/entries/bundles/loader/chinese.js', 'zh.js'),
  ...packs.map((pack) => language(pack, basename(pack))),
];
