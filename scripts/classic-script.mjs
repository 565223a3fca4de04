import { readdirSync } from 'node:fs';
import { resolve as resolvePath } from 'node:path';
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
  const { code, errors } = await rename('code.js', folded.code, {
    module: isModule,
    compress: { target: 'es2022' },
    // The loader's files share this name. It compresses better than a letter that variables have too.
    mangle: { reserved: ['$'] },
  });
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

const KINDS = [
  /(styles|theme)\.js$/,
  /texts[/\\]/,
  /languages[/\\]/,
  /^core/,
  /^sources/,
  /^(comparison|delivery|records)[/\\]rules/,
  /^chat[/\\]rules/,
  /rules[/\\]/,
  /^base/,
  /elements[/\\]/,
];

/**
 * Gzip does best where like lies with like. Rollup lays modules out in the order of their imports, so the entry first
 * imports the modules of each of these kinds. Those that it does not use are left out as ever.
 */
const likeWithLike = {
  name: 'like-with-like',
  transform(code, id) {
    if (!this.getModuleInfo(id).isEntry) return null;
    const files = readdirSync('dist', { recursive: true }).sort();
    const first = KINDS.flatMap((kind) => files.filter((it) => it.endsWith('.js') && kind.test(it)));
    return first.map((file) => `import ${JSON.stringify(resolvePath('dist', file))};`).join('') + code;
  },
};

/** Rollup's options for the script `dist/<file>`, made from the built module of `src/entries/bundles/<name>.ts`. */
export const classicScript = (name, file) => ({
  input: `dist/entries/bundles/${name}.js`,
  output: { file: `dist/${file}`, format: 'iife', inlineDynamicImports: true, ...PLAIN_OUTPUT },
  plugins: [likeWithLike, resolve({ browser: true }), minifier, licenceBanner, ascii],
});
