import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import resolve from '@rollup/plugin-node-resolve';
import { build } from 'esbuild';
import { rollup } from 'rollup';
import { minifier } from '../../scripts/classic-script.mjs';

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

/** Each bundle, and a ceiling on its gzipped bytes that catches accidents, such as a library bundled whole. */
const CEILINGS = [
  ['<compare-table> under rollup', withRollup(table), 50_000],
  ['<compare-table> under esbuild', withEsbuild(table), 50_000],
  ['grounded-elements.shop.js', script('grounded-elements.shop.js'), 75_000],
  ['grounded-elements.js', script('grounded-elements.js'), 160_000],
];

for (const [name, code, ceiling] of CEILINGS) {
  const size = gzipSync(await code, { level: 9 }).length;
  console.log(`${name}: ${size} bytes gzipped, ${size > ceiling ? 'OVER' : 'within'} ${ceiling}`);
  if (size > ceiling) process.exitCode = 1;
}
