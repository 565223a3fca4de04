import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import resolve from '@rollup/plugin-node-resolve';
import { build } from 'esbuild';
import { rollup } from 'rollup';
import { minifier } from '../../scripts/classic-script.mjs';
import { loaderWaves } from '../helpers/loader.js';

const table = fileURLToPath(import.meta.resolve('grounded-elements/compare-table'));
const script = (name) => readFile(new URL(`../../dist/${name}`, import.meta.url));

async function withRollup(input) {
  const bundle = await rollup({ input, logLevel: 'silent', plugins: [resolve({ browser: true }), minifier] });
  return (await bundle.generate({ format: 'es' })).output[0].code;
}

async function withEsbuild(entry) {
  const options = { entryPoints: [entry], bundle: true, minify: true, format: 'esm', write: false, logLevel: 'error' };
  return (await build(options)).outputFiles[0].text;
}

/** Every file that a page with these parts fetches, the loader included. */
const throughLoader = (...parts) =>
  loaderWaves(parts)
    .flat()
    .map((file) => script(`auto/${file}`));

/** Each case, its files, and a ceiling on their gzipped bytes that catches accidents, such as a library bundled whole. */
const CEILINGS = [
  ['loader: toggles and a tray', throughLoader('compare-toggle', 'compare-tray'), 27_000],
  ['loader: a comparison on HTTP tools', throughLoader('compare-table', 'tool-provider'), 65_000],
  ['loader: a delivery check on HTTP tools', throughLoader('delivery-check', 'tool-provider'), 54_000],
  ['loader: a record list on HTTP tools', throughLoader('record-lookup', 'tool-provider'), 54_000],
  ['loader: a plain chat', throughLoader('agent-session'), 47_000],
  ['<compare-table> under rollup', [withRollup(table)], 55_000],
  ['<compare-table> under esbuild', [withEsbuild(table)], 56_000],
  ['grounded-elements.shop.js', [script('grounded-elements.shop.js')], 105_000],
  ['grounded-elements.js', [script('grounded-elements.js')], 260_000],
];

for (const [name, files, ceiling] of CEILINGS) {
  const size = (await Promise.all(files)).reduce((sum, code) => sum + gzipSync(code, { level: 9 }).length, 0);
  console.log(`${name}: ${size} bytes gzipped, ${size > ceiling ? 'OVER' : 'within'} ${ceiling}`);
  if (size > ceiling) process.exitCode = 1;
}
