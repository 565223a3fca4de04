import { reach } from './parts.mjs';

/**
 * Decides which statements go into which files. A page is a list of the names of parts.
 *
 * - `index` holds the loader, and what all of `everyPage` have in common.
 * - Each of `sharedFiles` holds what its `pages` have in common, and get from no file before it. Their parts take it, and so do its other `users`.
 * - Whatever else a part needs is in a file of its own. So a statement may be in several files.
 * - No file holds what is sure to be there already, because the part that imports it brought it.
 *
 * Returns the files as `{ name, statements }`, with `index` first, and gives each part the `files` that it runs from.
 */
export function cut(statements, loader, parts, { everyPage, sharedFiles }) {
  function partNamed(name) {
    const part = parts.find((one) => one.name === name);
    if (!part) throw new Error(`The loader has no part ${name}. It has ${parts.map((one) => one.name).join(', ')}.`);
    return part;
  }
  function commonTo(pages) {
    const partsOf = pages.map((page) => page.map(partNamed));
    const lacks = ({ needs, files }, statement) =>
      needs.has(statement) && !files.some(({ mayHold }) => mayHold.has(statement));
    return new Set(statements.filter((it) => partsOf.every((page) => page.some((part) => lacks(part, it)))));
  }

  for (const part of parts) part.files = [];
  const index = { name: 'index', mayHold: new Set([...loader.needs, ...commonTo(everyPage)]) };
  for (const [name, { pages, users = [] }] of Object.entries(sharedFiles)) {
    const file = { name: `shared/${name}`, mayHold: commonTo(pages) };
    for (const user of new Set([...pages.flat(), ...users])) partNamed(user).files.push(file);
  }
  for (const part of parts) part.files.push({ name: part.name, mayHold: part.needs });

  const files = new Set([index]);
  for (const statement of statements) {
    const fileFor = (part) => part.files.find(({ mayHold }) => mayHold.has(statement));
    // The parts that a page can come to ask for before anything has brought the statement.
    const lacking = reach(loader.imports, (part) => (fileFor(part) ? [] : part.imports));
    const holders = index.mayHold.has(statement) ? [index] : [...lacking].flatMap((part) => fileFor(part) ?? []);
    for (const file of new Set(holders)) {
      (file.statements ??= []).push(statement);
      files.add(file);
    }
  }
  for (const part of parts) part.files = part.files.filter((file) => files.has(file));
  return [...files];
}
