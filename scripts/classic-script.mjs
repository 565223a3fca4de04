import { relative, resolve as resolvePath } from 'node:path';
import resolve from '@rollup/plugin-node-resolve';
import { minify as compress } from '@swc/core';
import { minify as rename } from 'oxc-minify';
import { licenceBanner } from './licence-banner.mjs';

/** swc is the better at folding functions into their callers, and oxc at choosing names. Together they save 1% more than either. */
export async function minify(source, isModule = true) {
  const folded = await compress(source, {
    ecma: 2022,
    module: isModule,
    compress: { passes: 3, sequences: false, collapse_vars: false },
    mangle: false,
  });
  const { code, errors } = await rename('code.js', folded.code, { module: isModule, compress: { target: 'es2022' } });
  if (errors.length) throw new Error(errors[0].message);
  return code;
}

export const minifier = { name: 'minifier', renderChunk: (code, _, { format }) => minify(code, format === 'es') };

/** Only the kit's own code sees the objects that stand for modules, so they need no guards. */
export const PLAIN_OUTPUT = { freeze: false, esModule: false, generatedCode: { preset: 'es2015', symbols: false } };

const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** An old page may read a script as GBK or Latin-1. The minifier's own option leaves tagged templates unescaped. */
export const ascii = {
  name: 'ascii',
  renderChunk: (code) => code.replace(/[\u0080-\uffff]/g, escape),
};

/**
 * The kinds of module, in the order that they are laid out: styles, words, the core without its values, the rules of
 * comparison, delivery and shipping, values, sources, the checker, the chat's rules, and then the elements. A module is
 * of the first kind that matches its path. The order moves a script's size by about 1 kB, so run `npm run size` after a change.
 */
const KINDS = [
  /(styles|theme)\.js$/,
  /texts|languages|strict-words/,
  /core\/(?!values)/,
  /(?<!(records|checking|chat)\/)rules/,
  /core/,
  /sources/,
  /checking\/rules/,
  /chat\/(rules|protocols)/,
  /./,
];

const placeOf = (id) => `${KINDS.findIndex((kind) => kind.test(relative('dist', id)))} ${id}`;

/**
 * Gzip only finds what is repeated within 32 kB, so modules that are alike should lie together. Rollup lays them out in
 * the order of their imports, so this has the entry import all of the kit's that it reaches, sorted.
 */
const alikeTogether = (entry) => ({
  name: 'alike-together',
  resolveId: (id) => (id === 'sorted' ? '\0sorted' : id === entry ? { id, moduleSideEffects: true } : null),
  async load(id) {
    if (id !== '\0sorted') return null;
    const reached = new Set([entry]);
    for (const module of reached) {
      const info = await this.load({
        ...(await this.resolve(module, undefined, { skipSelf: false })),
        resolveDependencies: true,
      });
      for (const { id } of [...info.importedIdResolutions, ...info.dynamicallyImportedIdResolutions])
        if (id.startsWith(resolvePath('dist'))) reached.add(id);
    }
    // The entries register the tags, in an order that matters.
    const modules = [...reached].filter((module) => !module.startsWith(resolvePath('dist/entries')));
    modules.sort((a, b) => (placeOf(a) < placeOf(b) ? -1 : 1));
    return [...modules, entry].map((module) => `import ${JSON.stringify(module)};`).join('\n');
  },
});

/** Rollup's options for the script `dist/<file>`, made from the built module of `src/entries/bundles/<name>.ts`. */
export const classicScript = (name, file) => ({
  input: 'sorted',
  output: { file: `dist/${file}`, format: 'iife', inlineDynamicImports: true, ...PLAIN_OUTPUT },
  plugins: [
    alikeTogether(resolvePath(`dist/entries/bundles/${name}.js`)),
    resolve({ browser: true }),
    minifier,
    licenceBanner,
    ascii,
  ],
});
