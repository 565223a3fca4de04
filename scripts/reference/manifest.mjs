import { readdirSync, readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';

const root = new URL('../../', import.meta.url);
const BASES = ['src/base/shell-element.ts', 'src/base/grounded-element.ts', 'src/base/query-element.ts'];

/** The manifest lists what this class has as the provider's own. */
const PROVIDER_BASE = 'src/base/tool-provider/provider-element.ts';

const read = (path) => readFileSync(new URL(path, root), 'utf8');
const toDist = (path) => path.replace(/^\/?src\//, 'dist/').replace(/\.ts$/, '.js');
const isPublic = ({ name, privacy = 'public', static: isStatic }) =>
  privacy === 'public' && !isStatic && name[0] !== '#';

const sources = readdirSync(new URL('src', root), { recursive: true }).map((path) => `src/${path}`);

/** The file of an element's class, which is named after its tag. */
export const classFileOf = (tag) =>
  sources.find((path) => path.endsWith(`/${tag}.ts`) && !/\/(entries|texts|rules)\//.test(path));

/** Keeps what a host may use, and names the element's own kind of snapshot. */
function publish(declaration, path, base) {
  const snapshot = /extends QueryElement<(\w+)/.exec(read(path))?.[1];
  const inheritedFrom = { name: base.name, module: BASES[0] };
  const own = (declaration.cssProperties ?? []).filter((property) => !property.inheritedFrom);
  const shared = declaration === base ? [] : base.cssProperties.map((property) => ({ ...property, inheritedFrom }));
  // The analyzer lists what `static properties` names, also where its declaration is internal.
  const isInternal = ({ name }) => read(path).includes(`@internal */\n  declare ${name}:`);
  const members = declaration.members.filter((member) => isPublic(member) && !isInternal(member));
  const kept = { ...declaration, members, cssProperties: [...own, ...shared] };
  return JSON.parse(JSON.stringify(kept), (key, value) => {
    if (value?.name === 'ProviderElement') return key === 'superclass' ? inheritedFrom : undefined;
    if (key === 'module') return toDist(value);
    return key === 'text' && snapshot ? value.replace(/\bSnapshot\b/, snapshot) : value;
  });
}

/** The Custom Elements Manifest, from the JSDoc of each element that src/entries/define registers. */
export function createManifest() {
  const tags = readdirSync(new URL('src/entries/define', root))
    .map((file) => file.replace(/\.ts$/, ''))
    .sort();
  const paths = [...BASES, ...tags.map((tag) => classFileOf(tag))];
  const { schemaVersion, modules } = create({
    modules: [PROVIDER_BASE, ...paths].map((path) =>
      ts.createSourceFile(path, read(path), ts.ScriptTarget.ES2022, true),
    ),
    plugins: litPlugin(),
  });
  const classIn = (path) =>
    modules.find((module) => module.path === path).declarations.find(({ kind }) => kind === 'class');

  const exported = [];
  const classes = paths.map((path) => {
    const declaration = publish(classIn(path), path, classIn(BASES[0]));
    const reference = { name: declaration.name, module: toDist(path) };
    if (declaration.tagName) {
      exported.push({
        kind: 'javascript-module',
        path: `dist/entries/define/${declaration.tagName}.js`,
        declarations: [],
        exports: [
          { kind: 'custom-element-definition', name: declaration.tagName, declaration: reference },
          { kind: 'js', name: declaration.name, declaration: reference },
        ],
      });
    }
    const exports = [{ kind: 'js', name: declaration.name, declaration: reference }];
    return { kind: 'javascript-module', path: reference.module, declarations: [declaration], exports };
  });
  return { schemaVersion, modules: [...classes, ...exported] };
}
