import { relative, sep } from 'node:path';

/** `starts`, and all that `next` leads to from them. */
export function reach(starts, next) {
  const reached = new Set(starts);
  for (const item of reached) for (const other of next(item)) reached.add(other);
  return reached;
}

/** The loader fetches these imports ahead of their use, and does not run them. */
export const isEarly = ({ module }) => module.endsWith(`loader${sep}early.js`);

/** The shortest end of a module's path that none of the other `modules` has too. A source keeps its folder. */
function shortName(module, modules) {
  const pathOf = (id) => relative('dist', id.replace(/([/\\]index)?\.m?js$/, '')).split(sep);
  const endOf = (id, length) => pathOf(id).slice(-length).join('/');
  let length = pathOf(module)[0] === 'sources' ? 2 : 1;
  while (modules.some((other) => other !== module && endOf(other, length) === endOf(module, length))) length++;
  return endOf(module, length);
}

/**
 * The loader, and each module that it can come to import, by its namespace. Each is a part, with the statements that it
 * `needs` to run, and the parts that those `imports`.
 */
export function findParts({ statements, exports }, moduleInfo) {
  function partOf(module, starts) {
    const modules = reach([module], (id) => moduleInfo(id).importedIds);
    const isEffect = ({ names, module: id }) => !names.length && modules.has(id) && moduleInfo(id).moduleSideEffects;
    return { module, needs: reach([...starts, ...statements.filter(isEffect)], ({ needs }) => needs) };
  }

  const loader = partOf(exports.watch.module, Object.values(exports));
  const namespaces = new Set(statements.flatMap(({ imports }) => imports.map(({ target }) => target)));
  const parts = new Map([...namespaces].map((namespace) => [namespace, partOf(namespace.module, [namespace])]));
  for (const part of [loader, ...parts.values()]) {
    const imports = [...part.needs].flatMap((statement) => (isEarly(statement) ? [] : statement.imports));
    part.imports = new Set(imports.map(({ target }) => parts.get(target)));
  }

  const modules = [...namespaces].map(({ module }) => module);
  for (const part of parts.values())
    part.name = (loader.imports.has(part) ? '' : 'parts/') + shortName(part.module, modules);
  return { loader, parts };
}
