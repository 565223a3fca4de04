import { readdirSync } from 'node:fs';
import { resolve as absolute } from 'node:path';
import resolve from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { minify } from 'oxc-minify';

const LICENCES =
  '/*! MIT. Includes Lit (c) Google LLC, BSD-3-Clause; zod (c) Colin McDonnell, MIT; @date-fns/tz (c) Sasha Koss, MIT */';

/**
 * Property names that are shortened. None may be part of the API, a key of outside data, reached through a string, or
 * read by another copy of the kit on the same page.
 */
const INTERNAL_NAMES = `
  wording planned reading flight maxAges receivedAt repeatedAt changesAt invalidate hostId makeId productsInRows
  sections family gated derive signs deadline problems callFailure eitherIsStale cutoffPassed served sentAt isTop
  cutoffs restart enable refusal requestedAt waiters jobs fresh tick sync owner factory specs slots nodes broken
  envelope reply fault midnight names propertySet createQuery queue paint graph
`;

const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name))
    .sort()
    .map((name) => absolute(folder, name));

/** Puts like code together, as gzip looks back only 32 kB. What the entry does not use is dropped. */
const likeWithLike = {
  name: 'like-with-like',
  transform(code, id) {
    if (!this.getModuleInfo(id).isEntry) return null;
    const first = [
      'lit',
      'lit/directives/guard.js',
      'lit/directives/keyed.js',
      ...filesIn('dist/elements', /(styles|theme)\.js$/),
      '../core/values/currencies.js',
      '../core/values/schema.js',
      ...['shopify', 'woocommerce', 'ucp'].map((name) => `../sources/${name}/index.js`),
      './sources.js',
      '../core/index.js',
      ...filesIn('dist/locales', /\.js$/),
    ];
    return first.map((module) => `import ${JSON.stringify(module)};\n`).join('') + code;
  },
};

/** Terser is slow, and runs after this one only for the shop script, whose budget needs the 0.2 kB that it saves. */
const oxc = {
  name: 'oxc',
  async renderChunk(source, { fileName }) {
    const { code, errors } = await minify(fileName, source, {
      compress: { target: 'es2022' },
      mangleProps: { include: new RegExp(`^(${INTERNAL_NAMES.trim().replace(/\s+/g, '|')})$`) },
    });
    return errors.length ? this.error(errors[0].message) : code;
  },
};

const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** An old page may read a script as GBK or Latin-1. The minifiers' own options leave tagged templates unescaped. */
const ascii = {
  name: 'ascii',
  renderChunk: (code) => `${LICENCES}\n${code.replace(/[\u0080-\uffff]/g, escape)}`,
};

/** Rollup's options for the script `dist/<file>`, made from the built module of `src/bundles/<name>.ts`. */
export const classicScript = (name, file) => ({
  input: `dist/bundles/${name}.js`,
  output: { file: `dist/${file}`, format: 'iife' },
  plugins: [
    likeWithLike,
    resolve({ browser: true }),
    oxc,
    name === 'shop' && terser({ ecma: 2022, compress: { passes: 2, lhs_constants: false, keep_fargs: false } }),
    ascii,
  ],
});
