import { reach } from './parts.mjs';

const lengthOf = (statements) => statements.reduce((sum, { node }) => sum + node.end - node.start, 0);

/**
 * Decides which statements go into which files. A page is a list of the names of parts.
 *
 * - `index` holds the loader, and what all of `everyPage` have in common.
 * - Each of `sharedFiles` holds what its `pages` have in common beyond that. A part takes it if it is on one of those
 *   pages, is among the file's other `users`, or needs most of it.
 * - Whatever else a part needs, and cannot count on finding, is in a file of its own. So a statement may be in several.
 *
 * Returns the files as `{ name, statements }`, with `index` first, and gives each part the `files` that it runs from.
 */
export function cut(statements, loader, parts, { everyPage, sharedFiles }) {
  function partNamed(name) {
    const part = parts.find((one) => one.name === name);
    if (!part) throw new Error(`The loader has no part ${name}. It has ${parts.map((one) => one.name).join(', ')}.`);
    return part;
  }
  const isCommonTo = (pages, statement) =>
    pages.every((page) => page.some((name) => partNamed(name).needs.has(statement)));

  const isInIndex = (statement) => loader.needs.has(statement) || isCommonTo(everyPage, statement);
  const rest = statements.filter((statement) => !isInIndex(statement));

  const shared = Object.entries(sharedFiles).map(([name, { pages, users }]) => ({
    name: `shared/${name}`,
    statements: rest.filter((statement) => isCommonTo(pages, statement)),
    isFor: (part) => pages.flat().includes(part.name) || users?.test(part.name),
  }));
  const needsMostOf = (part, file) =>
    lengthOf(file.statements.filter((statement) => part.needs.has(statement))) > lengthOf(file.statements) / 2;
  for (const part of parts) {
    part.files = shared.filter((file) => file.isFor(part) || needsMostOf(part, file));
    part.given = new Set(part.files.flatMap((file) => file.statements));
    part.statements = [];
  }

  for (const statement of rest) {
    const brings = (part) => part.needs.has(statement) || part.given.has(statement);
    const askedForWithout = reach(loader.imports, (part) => (brings(part) ? [] : part.imports));
    for (const part of askedForWithout)
      if (part.needs.has(statement) && !part.given.has(statement)) part.statements.push(statement);
  }
  const own = parts.filter((part) => part.statements.length);
  for (const part of own) part.files.push(part);

  return [{ name: 'index', statements: statements.filter(isInIndex) }, ...shared, ...own];
}
