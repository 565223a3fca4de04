// The ESLint rule that holds the layout of `src`.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const SOURCE = fileURLToPath(new URL('../src', import.meta.url));

/** The folders of `src`, each with those that it may import. No arrow points back. `entries` may import them all. */
const ARROWS = {
  core: [],
  base: ['core'],
  markdown: ['core'],
  comparison: ['core', 'base'],
  delivery: ['core', 'base'],
  records: ['core', 'base'],
  checking: ['core', 'base', 'markdown', 'comparison', 'delivery'],
  chat: ['core', 'base', 'markdown', 'comparison', 'delivery', 'records', 'checking'],
  model: ['core', 'checking'],
  sources: ['core', 'comparison', 'delivery'],
  testing: ['core', 'comparison', 'delivery', 'records', 'chat'],
};

const hasDom = (path) => /^(base|entries)\/|\/elements\//.test(path);
const isWording = (path) => /^base\/(wording|texts)\//.test(path);
const adapterOf = (path) => /^(sources|chat\/protocols)\//.exec(path)?.[0];
/** What a stranger could import too. */
const isPublic = (path) => /^core\/(index|adapting)\.ts$|^\w+\/rules\/index\.ts$/.test(path);

const resolve = (from, specifier) => join(dirname(from), specifier).replaceAll(sep, '/').replace(/\.js$/, '.ts');

const imports = new Map();

function importsOf(path) {
  if (!imports.has(path)) {
    const text = existsSync(join(SOURCE, path)) ? readFileSync(join(SOURCE, path), 'utf8') : '';
    const specifiers = ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
    imports.set(
      path,
      specifiers.filter((name) => name.startsWith('.')).map((name) => resolve(path, name)),
    );
  }
  return imports.get(path);
}

/** The chain of imports that leads from one file to another, if there is one. */
function chain(from, to) {
  const routes = new Map([[from, [from]]]);
  for (const [path, route] of routes) {
    if (path === to) return route;
    for (const next of importsOf(path)) if (!routes.has(next)) routes.set(next, [...route, next]);
  }
}

function faultOf(path, specifier) {
  if (specifier === 'zod') return 'Use zod/mini: classic zod doubles the bundle and trips a strict CSP.';
  if (!specifier.startsWith('.')) return /^lit\b/.test(specifier) && !hasDom(path) && 'Rules have no DOM.';
  const target = resolve(path, specifier);
  const [from, to] = [path, target].map((one) => one.split('/')[0]);
  if (from !== to && from !== 'entries' && !ARROWS[from]?.includes(to)) return `${from} may not import ${to}.`;
  if (!hasDom(path) && hasDom(target) && !isWording(target)) return 'Rules have no DOM.';
  const adapter = adapterOf(path);
  if (adapter && !target.startsWith(adapter) && !isPublic(target)) return 'An adapter imports only public names.';
  const circle = chain(target, path);
  return circle && `A circle of imports: ${[path, ...circle].join(' → ')}`;
}

export const importRule = {
  create(context) {
    const path = relative(SOURCE, context.filename).replaceAll(sep, '/');
    const check = ({ source }) => {
      const message = typeof source?.value === 'string' && faultOf(path, source.value);
      if (message) context.report({ node: source, message });
    };
    return { 'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration': check };
  },
};
