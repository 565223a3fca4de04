import { readdir, rm } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import resolve from '@rollup/plugin-node-resolve';
import typescript from '@rollup/plugin-typescript';
import manifest from './package.json' with { type: 'json' };
import { ascii, classicScript, minifier } from './scripts/classic-script.mjs';

/** The source file of each module that the package exports. */
const entries = Object.values(manifest.exports).flatMap(
  (entry) => entry.default?.replace('./dist/', 'src/').replace(/\.js$/, '.ts') ?? [],
);

const dependencies = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });

/** The classic scripts, each with its entry in src/bundles. */
const scripts = { 'grounded-elements.js': 'everything', 'grounded-elements.shop.js': 'shop' };

/** Removes what an earlier build left. Emptying the folder first would break a page that is being served from it. */
const prune = {
  name: 'prune',
  async writeBundle({ dir }, written) {
    for (const entry of await readdir(dir, { recursive: true, withFileTypes: true })) {
      const path = join(entry.parentPath, entry.name);
      const name = relative(dir, path).replaceAll(sep, '/');
      if (entry.isFile() && !(name in written) && !(name in scripts)) await rm(path);
    }
  },
};

/** Rollup puts a module's imports and re-exports above its directive, where it no longer counts as one. */
const useClient = {
  name: 'use-client',
  renderChunk(code) {
    const directive = /^'use client';\n?/m;
    return directive.test(code) ? `'use client';\n${code.replace(directive, '')}` : null;
  },
};

/** Dependencies stay external, as Lit's browser build throws in Node. Templates are minified here, as no host's bundler will do it. */
const modules = {
  input: [...entries, ...Object.values(scripts).map((name) => `src/bundles/${name}.ts`)],
  external: (id) => dependencies.some((name) => id === name || id.startsWith(`${name}/`)),
  treeshake: false,
  output: { dir: 'dist', preserveModules: true, preserveModulesRoot: 'src' },
  // Checking is left to `npm run typecheck`.
  plugins: [typescript({ noCheck: true }), minifyTemplates(), useClient, prune],
};

/** A language pack is rewritten to import nothing, so that one file is both a module and a classic script. */
const packs = Object.entries(manifest.exports)
  .filter(([path]) => path.startsWith('./locales/') && path !== './locales/en')
  .map(([, { default: file }]) => ({ input: file, output: { file, format: 'iife' }, plugins: [minifier, ascii] }));

/** The demo takes the kit from the script tag, as a host page would. */
const demo = {
  input: 'demo/app/main.js',
  external: ['grounded-elements', 'grounded-elements/authoring', 'grounded-elements/core'],
  output: { file: 'demo/dist/demo.js', format: 'iife', globals: () => 'GroundedElements' },
  plugins: [resolve({ browser: true, ignoreSideEffectsForRoot: true })],
};

export default [modules, ...Object.entries(scripts).map(([file, name]) => classicScript(name, file)), ...packs, demo];
