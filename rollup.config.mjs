import { existsSync } from 'node:fs';
import { resolve as resolvePath } from 'node:path';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import resolve from '@rollup/plugin-node-resolve';
import manifest from './package.json' with { type: 'json' };
import { ascii, classicScript, minifier } from './scripts/classic-script.mjs';
import { loaderBuilds } from './scripts/loader/index.mjs';
import { prune } from './scripts/prune.mjs';
import { typescript, writeDeclarations } from './scripts/typescript.mjs';

/** The source file of each module that the package exports. */
const entries = Object.values(manifest.exports).flatMap(
  (entry) => entry.types?.replace('./dist/', 'src/').replace(/\.d\.ts$/, '.ts') ?? [],
);

const dependencies = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });

/** The classic scripts, each with its entry in src/entries/bundles. */
const scripts = { 'grounded-elements.js': 'everything', 'grounded-elements.shop.js': 'shop' };

/** Rollup drops a module's directive. */
const banner = ({ name }) => (name === 'entries/react/index' ? "'use client';" : '');

const hasSideEffects = (id) =>
  manifest.sideEffects.some((pattern) => resolvePath(id).startsWith(resolvePath(pattern.replace(/\*.*/, ''))));

const templates = {
  name: 'templates',
  transform: { filter: { code: /\b(css|html|svg)`/ }, handler: minifyTemplates({ failOnError: true }).transform },
};

const isMadeElsewhere = (name) =>
  name in scripts ||
  /^(auto|locales)\/|\.tsbuildinfo$/.test(name) ||
  (name.endsWith('.d.ts') && existsSync(`src/${name.replace(/d\.ts$/, 'ts')}`));

/** They are written beside the builds that follow the modules', and the last build waits for them. */
let declarations;

/** Dependencies stay external, as Lit's browser build throws in Node. Templates are minified here, as no host's bundler will do it. */
const modules = {
  input: [
    ...entries,
    ...[...Object.values(scripts), 'loader/index', 'loader/chinese'].map((name) => `src/entries/bundles/${name}.ts`),
  ],
  external: (id) => dependencies.some((name) => id === name || id.startsWith(`${name}/`)),
  // Only a module that `sideEffects` lists is imported for its own sake. A host's bundler warns of any other.
  treeshake: { moduleSideEffects: (id, isExternal) => !isExternal && hasSideEffects(id) },
  output: { dir: 'dist', preserveModules: true, preserveModulesRoot: 'src', banner },
  plugins: [
    typescript,
    templates,
    prune(isMadeElsewhere),
    { name: 'declarations', closeBundle: () => void (declarations = writeDeclarations()) },
  ],
};

const packFiles = Object.entries(manifest.exports)
  .filter(([path]) => path.startsWith('./locales/') && path !== './locales/en')
  .map(([, entry]) => entry.default);
const moduleOf = (pack) => pack.replace('dist/', 'dist/entries/');

/** A language pack is rewritten to import nothing, so that one file is both a module and a classic script. */
const packs = packFiles.map((file) => ({
  input: moduleOf(file),
  output: { file, format: 'iife' },
  plugins: [minifier, ascii],
}));

/** The demo takes the kit from the script tag, as a host page would. */
const demo = {
  input: 'demo/app/main.js',
  external: ['grounded-elements', 'grounded-elements/authoring', 'grounded-elements/core'],
  output: { file: 'demo/dist/demo.js', format: 'iife', globals: () => 'GroundedElements' },
  plugins: [
    resolve({ browser: true, ignoreSideEffectsForRoot: true }),
    { name: 'declarations', closeBundle: () => declarations },
  ],
};

export default [
  modules,
  ...Object.entries(scripts).map(([file, name]) => classicScript(name, file)),
  ...loaderBuilds(packFiles.map(moduleOf)),
  ...packs,
  demo,
];
