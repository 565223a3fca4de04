import { readdirSync } from 'node:fs';
import { basename, resolve as resolvePath } from 'node:path';
import resolve from '@rollup/plugin-node-resolve';
import { minifier } from './classic-script.mjs';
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
  ...SOURCES.map((name) => [`sources/${name}`, resolvePath(`dist/sources/${name}/index.js`)]),
]);

/**
 * Left alone, Rollup makes a chunk for each set of entries that share a module. That is some thirty for a table, and
 * small files compress badly. So a shared module goes to the first of these chunks whose entries all use it.
 */
const CHUNKS = [
  ['base', ['agent-session', 'compare-table']],
  ['account', ['agent-session', 'tool-provider']],
  ['readers', ['compare-toggle', 'compare-table']],
  ['readers', ['compare-tray', 'compare-table']],
  ['tools', ['tool-provider', 'delivery-check']],
  ['query', ['tool-provider']],
  ['query', ['compare-table', 'delivery-check']],
  ['money', ['compare-table', 'sources/woocommerce']],
  ['fields', ['compare-table', 'record-lookup']],
  ['list', ['compare-toggle', 'compare-tray']],
  ['table', ['compare-table']],
  ['delivery', ['delivery-check']],
  ['shops', ['sources/woocommerce', 'sources/shopify']],
];

/** The entries and the modules loaded on demand that import a module, directly or not, but not by way of another entry. */
function usersOf(id, { getModuleInfo }) {
  const reached = new Set([id]);
  const users = [];
  for (const module of reached) {
    const { isEntry, importers, dynamicImporters } = getModuleInfo(module);
    if (isEntry || dynamicImporters.length) users.push(module);
    if (!isEntry) importers.forEach((importer) => reached.add(importer));
  }
  return users;
}

function chunkOf(id, graph) {
  const users = usersOf(id, graph);
  if (users.length > 1) return CHUNKS.find(([, names]) => names.every((name) => users.includes(entries[name])))?.[0];
}

/** Notes what each entry of one build imports, and gives that to the loader in a later one. */
function importList() {
  let imports;
  return {
    name: 'import-list',
    writeBundle(_, bundle) {
      const files = Object.values(bundle).filter(({ isEntry }) => isEntry);
      imports ??= Object.fromEntries(files.map((file) => [file.fileName, file.imports]));
    },
    load: (id) =>
      id === resolvePath('dist/entries/bundles/loader/imports.js')
        ? `export const IMPORTS = ${JSON.stringify(imports)};`
        : null,
  };
}

const plugins = [importList(), resolve({ browser: true }), minifier, licenceBanner];

/** The elements and sources. Each file imports all of its chunks itself, so that they come in one round trip. */
const parts = {
  input: entries,
  preserveEntrySignatures: 'allow-extension',
  output: { dir, chunkFileNames: 'shared/[name]-[hash].js', manualChunks: chunkOf, onlyExplicitManualChunks: true },
  plugins: [withoutChinese, ...plugins, prune((name) => name === 'index.js' || name.startsWith('locales/'))],
};

/** The loader and each language are whole in one file, as an import would cost a round trip. */
const whole = (input, file) => ({ input, output: { file: `${dir}/${file}` }, plugins });

/** Rollup's options for `dist/auto`, which is made from the built modules. `packs` are the languages' files. */
export const loaderBuilds = (packs) => [
  parts,
  whole('dist/entries/bundles/loader/index.js', 'index.js'),
  whole('dist/entries/bundles/loader/chinese.js', 'locales/zh.js'),
  ...packs.map((file) => whole(file, `locales/${basename(file)}`)),
];
