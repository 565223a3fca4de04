import { readdirSync } from 'node:fs';
import { basename, resolve as resolvePath, sep } from 'node:path';
import resolve from '@rollup/plugin-node-resolve';
import { minifier, PLAIN_OUTPUT } from './classic-script.mjs';
import { cutIntoFiles } from './cut-into-files.mjs';
import { licenceBanner } from './licence-banner.mjs';
import { prune } from './prune.mjs';

const dir = 'dist/auto';

const modulesIn = (folder) => readdirSync(`src/${folder}`).map((file) => file.replace(/\.ts$/, ''));

const SOURCES = ['json-ld', 'shipping-rules', 'shopify', 'vendure', 'woocommerce'];

/** Empties the `zh` table of each element's texts. The loader fetches `locales/zh.js` for a page that wants them. */
const withoutChinese = {
  name: 'without-chinese',
  transform(code, id) {
    if (!/[/\\]dist[/\\]\w+[/\\]texts[/\\]/.test(id)) return null;
    const table = findProperty(this.parse(code), 'zh');
    return table ? `${code.slice(0, table.start)}zh: {}${code.slice(table.end)}` : null;
  },
};

function findProperty(node, name) {
  if (node?.type === 'Property' && node.key.name === name) return node;
  const children = Object.values(node ?? {}).filter((child) => typeof child === 'object');
  return children.map((child) => findProperty(child, name)).find(Boolean);
}

/** The module behind each file that the loader can ask for, by the file's name. */
const entries = Object.fromEntries([
  ...modulesIn('entries/define').map((tag) => [tag, resolvePath(`dist/entries/define/${tag}.js`)]),
  ['checked-text', resolvePath('dist/entries/bundles/loader/checked-text.js')],
  ...SOURCES.map((name) => [`sources/${name}`, resolvePath(`dist/sources/${name}/index.js`)]),
]);

/**
 * The pages that shops have most, by the files that each asks for, with how much a byte counts there. The code is cut so
 * that these are lightest. The first two may be every page of a shop.
 */
const USUAL_PAGES = {
  'compare-toggle compare-tray': 300,
  'agent-session': 150,
  'compare-table tool-provider': 60,
  'delivery-check evidence tool-provider': 60,
  'record-lookup tool-provider': 60,
  'agent-session chat ai-sdk/transcript': 60,
  'agent-session chat ai-sdk/transcript cards': 10,
  'agent-session chat ai-sdk/transcript panel cards checked-messages': 20,
  'compare-toggle compare-tray delivery-check options tool-provider sources/woocommerce sources/shipping-rules': 30,
};

/** An entry's name, or for a part that loads on use the end of its path. `early.ts` asks for a part by that name. */
function nameOf(root) {
  const path = root.split(sep).slice(-2).join('/');
  return (
    Object.keys(entries).find((name) => entries[name] === root) ?? path.replace(/^elements\/|(\/index)?\.js$/g, '')
  );
}

const usualPages = Object.entries(USUAL_PAGES).map(([page, weight]) => ({
  asksFor: (root) => page.split(' ').includes(nameOf(root)),
  weight,
}));

let files;

/** What is only shared has a number for a name. */
function chunkOf(id, graph) {
  files ??= cutIntoFiles(graph, usualPages);
  const index = files.findIndex(({ modules }) => modules.includes(id));
  if (index >= 0) return files[index].root ? nameOf(files[index].root) : `${index}`;
}

/** Notes which files each one of a build requires, and gives that to the loader in a later build. */
function importList() {
  const imports = {};
  const allOf = (file) => (imports[file] ?? []).flatMap((other) => [other, ...allOf(other)]);
  const withoutImplied = (files) => files.filter((file) => !files.flatMap(allOf).includes(file));
  return {
    name: 'import-list',
    writeBundle({ format }, bundle) {
      if (format === 'cjs') for (const [file, chunk] of Object.entries(bundle)) imports[file] = chunk.imports;
    },
    load(id) {
      if (id !== resolvePath('dist/entries/bundles/loader/imports.js')) return null;
      const lists = Object.entries(imports).map(([file, files]) => [file, withoutImplied(files)]);
      return `export const IMPORTS = ${JSON.stringify(Object.fromEntries(lists))};`;
    },
  };
}

const plugins = [importList(), resolve({ browser: true }), minifier, licenceBanner];

/** Each file is CommonJS inside a function, which `files.ts` runs. That file says why. */
const wrapped = {
  ...PLAIN_OUTPUT,
  format: 'cjs',
  strict: false,
  banner: 'export default (function (exports, require, load) {',
  footer: '});',
  plugins: [{ name: 'load', renderDynamicImport: () => ({ left: 'load(', right: ')' }) }],
};

/** The elements and sources, and what they share or load on use. */
const parts = {
  input: entries,
  preserveEntrySignatures: 'allow-extension',
  // The loader runs a file after those that it requires.
  onLog: (level, log, handle) => handle(log.code === 'CIRCULAR_CHUNK' ? 'error' : level, log),
  output: {
    ...wrapped,
    dir,
    chunkFileNames: 'shared/[name].js',
    manualChunks: chunkOf,
    onlyExplicitManualChunks: true,
    minifyInternalExports: true,
    hoistTransitiveImports: false,
  },
  plugins: [withoutChinese, ...plugins, prune((name) => name === 'index.js' || name.startsWith('locales/'))],
};

/** The loader and each language are whole in one file. */
const whole = (input, file, format) => ({ input, output: { ...format, file: `${dir}/${file}` }, plugins });

/** Rollup's options for `dist/auto`, which is made from the built modules. `packs` are the languages' files. */
export const loaderBuilds = (packs) => [
  parts,
  whole('dist/entries/bundles/loader/index.js', 'index.js'),
  whole('dist/entries/bundles/loader/chinese.js', 'locales/zh.js', wrapped),
  ...packs.map((file) => whole(file, `locales/${basename(file)}`, wrapped)),
];
