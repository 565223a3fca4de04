import { existsSync } from 'node:fs';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import resolve from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import typescript from '@rollup/plugin-typescript';
import manifest from './package.json' with { type: 'json' };

/** The source file of each module that the package exports. */
const entries = Object.values(manifest.exports)
  .flatMap((entry) => entry.default?.replace('./dist/', 'src/').replace(/\.js$/, '.ts') ?? [])
  .filter(existsSync);

/** Dependencies stay external, as Lit's browser build throws in Node. Templates are minified here, as no host's bundler will do it. */
const modules = {
  input: [...entries, 'src/bundles/everything.ts', 'src/bundles/shop.ts'],
  external: /^(lit|zod|react|vue|@lit\/|@date-fns\/)/,
  treeshake: false,
  output: { dir: 'dist', preserveModules: true, preserveModulesRoot: 'src' },
  plugins: [typescript(), minifyTemplates()],
};

const script = (name, file) => ({
  input: `dist/bundles/${name}.js`,
  output: { file: `dist/${file}`, format: 'iife' },
  plugins: [resolve({ browser: true }), terser({ ecma: 2020, compress: { passes: 2 } })],
});

/** The demo takes the kit from the script tag, as a host page would. */
const demo = {
  input: 'demo/app/main.js',
  external: (id) => id === 'grounded-elements',
  output: { file: 'demo/dist/demo.js', format: 'iife', globals: { 'grounded-elements': 'GroundedElements' } },
  plugins: [resolve({ browser: true, ignoreSideEffectsForRoot: true })],
};

export default [
  modules,
  script('everything', 'grounded-elements.js'),
  script('shop', 'grounded-elements.shop.js'),
  demo,
];
