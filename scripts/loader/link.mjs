import { isEarly } from './parts.mjs';

const LETTERS = 'etnriosaclupdfhmgvybwxkjqzETNRIOSACLUPDFHMGVYBWXKJQZ';

/** `e`, `t`, … `Z`, `ee`, `te`, …, in the order that the minifier names variables, so that gzip finds them alike. */
const keyAt = (index) =>
  LETTERS[index % LETTERS.length] + (index < LETTERS.length ? '' : keyAt(Math.floor(index / LETTERS.length) - 1));

const PUBLIC = ['watch', 'registerLocale', 'registerSource'];

/** The statements that more than one file has or uses. */
function findShared(files) {
  const [seen, shared] = [new Set(), new Set()];
  for (const file of files) {
    const here = new Set(file.statements);
    for (const statement of here) {
      (seen.has(statement) ? shared : seen).add(statement);
      for (const { target } of statement.uses) if (!here.has(target)) shared.add(target);
      for (const { target } of statement.imports) shared.add(target);
    }
  }
  return shared;
}

/**
 * Writes each file's code. What several files have or use lives on the one object `$`, under a short key:
 * `const cache = new Map()` becomes `$.ab ??= new Map()`, and `cache` becomes `$.ab`. The first copy to run
 * wins, so a page has one of everything, and no file needs a list of imports or exports.
 */
export function link({ code, exports }, parts, files) {
  const onShared = findShared(files).add(exports.runFiles);
  const ordered = [...new Set(files.flatMap((file) => file.statements))].filter((one) => onShared.has(one));
  const slots = new Map(ordered.map((statement, index) => [statement, `$.${keyAt(index)}`]));
  const hasMoved = (statement) => slots.has(statement) && !statement.isLocal;
  const nameOf = (statement) => (hasMoved(statement) ? slots.get(statement) : statement.names[0]);

  function importOf(namespace, statement) {
    const names = parts.get(namespace).files.map(({ name }) => JSON.stringify(name));
    if (isEarly(statement)) return `${nameOf(exports.fetchFiles)}(${names})`;
    return `${nameOf(exports.runFiles)}(${names}).then(() => ${nameOf(namespace)})`;
  }

  /** The code of a `node` of the statement. */
  function textOf(node, statement) {
    const uses = statement.uses.filter(({ target }) => hasMoved(target));
    const edits = [
      ...uses.map((use) => ({ ...use, text: (use.isShorthand ? `${use.target.names}: ` : '') + nameOf(use.target) })),
      ...statement.imports.map((call) => ({ ...call, text: importOf(call.target, statement) })),
    ].filter(({ start, end }) => start >= node.start && end <= node.end);
    let [text, from] = ['', node.start];
    for (const edit of edits.sort((a, b) => a.start - b.start))
      [text, from] = [text + code.slice(from, edit.start) + edit.text, edit.end];
    return text + code.slice(from, node.end);
  }

  function write(statement) {
    const { node, kind = '', names } = statement;
    const slot = slots.get(statement);
    if (!slot || node.init === null) return `${kind} ${textOf(node, statement)};`;
    if (!names.length) return `if (!${slot}) { ${slot} = 1; ${textOf(node, statement)} }`;
    const value = `${slot} ??= (${textOf(node.init ?? node, statement)});`;
    return statement.isLocal ? `${kind || 'let'} ${textOf(node.id, statement)} = ${value}` : value;
  }

  // A function may be called above the place where it is declared.
  const isHoisted = (statement) => Number(slots.has(statement) && statement.node.type === 'FunctionDeclaration');
  const bodyOf = ({ statements }) =>
    statements
      .toSorted((a, b) => isHoisted(b) - isHoisted(a))
      .map(write)
      .join('\n');

  const [index, ...others] = files;
  return [
    // A page may have the loader at two addresses, such as `index.js` and `index.js?ver=2`. It runs once.
    `export const [${PUBLIC}] = globalThis[Symbol.for(new URL('.', import.meta.url))] ??= (($) => {
      ${bodyOf(index)}
      return [${PUBLIC.map((name) => nameOf(exports[name]))}];
    })({});`,
    ...others.map((file) => `export default ($) => { ${bodyOf(file)} };`),
  ];
}
