import resolve from '@rollup/plugin-node-resolve';
import { minify } from 'oxc-minify';
import { licenceBanner } from './licence-banner.mjs';

export const minifier = {
  name: 'minifier',
  async renderChunk(source, { fileName }) {
    const { code, errors } = await minify(fileName, source, { compress: { target: 'es2022' } });
    return errors.length ? this.error(errors[0].message) : code;
  },
};

const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** An old page may read a script as GBK or Latin-1. The minifier's own option leaves tagged templates unescaped. */
export const ascii = {
  name: 'ascii',
  renderChunk: (code) => code.replace(/[\u0080-\uffff]/g, escape),
};

/** Rollup's options for the script `dist/<file>`, made from the built module of `src/entries/bundles/<name>.ts`. */
export const classicScript = (name, file) => ({
  input: `dist/entries/bundles/${name}.js`,
  output: { file: `dist/${file}`, format: 'iife', inlineDynamicImports: true },
  plugins: [resolve({ browser: true }), minifier, licenceBanner, ascii],
});
