import { analyze } from 'eslint-scope';
import { parse } from 'espree';

/** A Rollup plugin that notes each `import()`'s module in a comment, as the bundle would not say which it was. */
export const noteImports = {
  name: 'note-imports',
  async transform(code, importer) {
    if (!code.includes('import(')) return null;
    const calls = findNodes(this.parse(code), (node) => node.type === 'ImportExpression' && node.source.value);
    for (const { start, source } of calls.reverse()) {
      const { id } = await this.resolve(source.value, importer);
      code = `${code.slice(0, start)}/*${id}*/${code.slice(start)}`;
    }
    return code;
  },
};

/** How Rollup writes a noted `import()` of a module that is in the same bundle. The name is the module's namespace. */
const BUNDLED_IMPORT = /\/\*([^*\n]+)\*\/Promise\.resolve\(\)\.then\(\(\) => ([\w$]+)\)/g;

/** Every node of a syntax tree that passes `test`. */
export function findNodes(node, test, found = []) {
  if (test(node)) found.push(node);
  for (const key in node) if (node[key] && typeof node[key] === 'object') findNodes(node[key], test, found);
  return found;
}

/**
 * Reads a bundle as its top-level statements, in order. Each variable of `const a = 1, b = 2` is a statement of its own.
 *
 * A statement has its `node`, the id of its `module`, and the `names` that it declares. `uses` are its references to
 * other statements and `imports` are its `import()`s, each as `{ start, end, target }`. `needs` are the statements that
 * it cannot run without. `exports` are the statements that the bundle exports, by name.
 */
export function readStatements({ code, modules }) {
  let from = 0;
  const starts = Object.entries(modules)
    .filter(([, module]) => module.code)
    .map(([id, module]) => ({ id, start: (from = code.indexOf(module.code, from)) }));

  const program = parse(code, { ecmaVersion: 'latest', sourceType: 'module', range: true });
  const { specifiers } = program.body.pop();
  const statements = program.body.flatMap((top) =>
    (top.declarations ?? [top]).map((node) => {
      const module = starts.findLast(({ start }) => start <= node.start)?.id;
      return { node, kind: top.kind, module, names: [], uses: [], imports: [], needs: new Set() };
    }),
  );
  const statementAt = (position) => statements.find(({ node }) => position < node.end);

  const { scopes } = analyze(program, { ecmaVersion: 2022, sourceType: 'module' });
  const [, scope] = scopes;
  const clash = scopes.find(({ set }) => set.has('$'));
  if (clash) throw new Error(`${statementAt(clash.block.start).module} declares $, which the loader's files need.`);
  const declaring = (name) => statementAt(scope.set.get(name).identifiers[0].start);

  const importEnds = new Set();
  for (const { 0: call, 1: module, 2: namespace, index: start } of code.matchAll(BUNDLED_IMPORT)) {
    const end = start + call.length;
    statementAt(start).imports.push({ start, end, target: Object.assign(declaring(namespace), { module }) });
    importEnds.add(end);
  }

  const shorthands = new Set(findNodes(program, (node) => node.shorthand).map(({ start }) => start));
  for (const { name, references } of scope.variables) {
    const target = declaring(name);
    target.names.push(name);
    // A variable that changes, or that comes out of a pattern, cannot be handed to another file. Its users go with it.
    target.isLocal ||= target.node.id?.type !== 'Identifier' || references.some((it) => it.isWrite() && !it.init);
    for (const { identifier, init } of references) {
      const { start, end } = identifier;
      if (init || importEnds.has(end + ')'.length)) continue;
      const user = statementAt(start);
      user.uses.push({ start, end, target, isShorthand: shorthands.has(start) });
      user.needs.add(target);
      if (target.isLocal) target.needs.add(user);
    }
  }

  // What a module does besides declaring things comes with any part of it.
  for (const effect of statements.filter(({ names }) => !names.length))
    for (const statement of statements) if (statement.module === effect.module) statement.needs.add(effect);

  const exports = Object.fromEntries(specifiers.map(({ exported, local }) => [exported.name, declaring(local.name)]));
  return { code, statements, exports };
}
