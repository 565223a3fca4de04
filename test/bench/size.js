import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import resolve from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { build } from 'esbuild';
import { rollup } from 'rollup';

const table = fileURLToPath(import.meta.resolve('grounded-elements/compare-table'));
const script = (name) => readFile(new URL(`../../dist/${name}`, import.meta.url));

async function withRollup(input) {
  const bundle = await rollup({ input, logLevel: 'silent', plugins: [resolve({ browser: true }), terser()] });
  return (await bundle.generate({ format: 'es' })).output[0].code;
}

async function withEsbuild(entry) {
  const options = { entryPoints: [entry], bundle: true, minify: true, format: 'esm', write: false, logLevel: 'error' };
  return (await build(options)).outputFiles[0].text;
}

/** Each bundle, and the gzipped bytes that it may not pass. docs/performance.md explains the last one. */
const BUDGETS = [
  ['<compare-table> under rollup', withRollup(table), 28_000],
  ['<compare-table> under esbuild', withEsbuild(table), 28_000],
  ['grounded-elements.shop.js', script('grounded-elements.shop.js'), 40_000],
  ['grounded-elements.js', script('grounded-elements.js'), 78_000],
];

for (const [name, code, budget] of BUDGETS) {
  const size = gzipSync(await code, { level: 9 }).length;
  console.log(`${name}: ${size} bytes gzipped, ${size > budget ? 'OVER' : 'within'} ${budget}`);
  if (size > budget) process.exitCode = 1;
}
