/**
 * Decides which modules share a file. Left alone, Rollup makes a file for each set of entries that share a module: some
 * thirty for a table, and small files compress badly. This starts from the same files, and joins two for as long as that
 * makes pages lighter on the whole.
 */

/** What one more file costs a page, in gzipped bytes: its list of exports, and what gzip has to learn again. */
const FILE_BYTES = 600;

const sum = (items, amountOf) => [...items].reduce((total, item) => total + amountOf(item), 0);

/** `starts`, and all that `next` leads to from them. */
function reach(starts, next) {
  const reached = new Set(starts);
  for (const item of reached) for (const other of next(item)) reached.add(other);
  return reached;
}

/** Code without comments and spaces gzips to about a quarter, once it is minified. */
const bytesOf = ({ code, isIncluded }) =>
  isIncluded ? code.replace(/\/\*[^]*?\*\/|^import [^;]*;|\s/gm, '').length / 4 : 0;

/** A file for each set of roots that use the same modules. A root is an entry, or a module that loads on use. */
function smallestFiles(roots, info) {
  const used = roots.map((root) => reach([root], (id) => info(id).importedIds));
  const files = new Map();
  const fileOf = new Map();
  for (const id of new Set(used.flatMap((modules) => [...modules]))) {
    const users = used.map((modules) => Number(modules.has(id))).join('');
    if (!files.has(users)) files.set(users, { modules: [], bytes: 0 });
    const file = files.get(users);
    file.modules.push(id);
    file.bytes += bytesOf(info(id));
    if (roots.includes(id)) file.root = id;
    fileOf.set(id, file);
  }
  for (const file of files.values()) {
    file.imports = new Set(file.modules.flatMap((id) => info(id).importedIds.map((other) => fileOf.get(other))));
    file.imports.delete(file);
  }
  return new Set(files.values());
}

/** The roots that a page has by the time that it asks for this one. */
function withAskers(root, roots, info) {
  if (info(root).isEntry) return [root];
  const askers = [...reach(info(root).dynamicImporters, (id) => info(id).importers)].filter((id) => roots.includes(id));
  return [root, ...withAskers(askers.find((id) => info(id).isEntry) ?? askers[0], roots, info)];
}

/** The two files whose joining saves the most, if any does. */
function bestPair(files, pages) {
  const list = [...files];
  const below = new Map(list.map((file) => [file, reach([file], ({ imports }) => imports)]));
  const fetched = pages.map(
    ({ roots }) => new Set(list.flatMap((file) => (roots.includes(file.root) ? [...below.get(file)] : []))),
  );
  // For each file and page, the bytes that the page would fetch on top if it needed that file.
  const extra = list.map((file) =>
    fetched.map((has) => sum(below.get(file), (one) => (has.has(one) ? 0 : one.bytes + FILE_BYTES))),
  );
  const leadsAround = (from, to) => [...from.imports].some((other) => other !== to && below.get(other).has(to));

  let best = { saving: 0 };
  for (const [i, a] of list.entries()) {
    for (const [j, b] of list.slice(0, i).entries()) {
      // A root keeps a file to itself, so that it can be asked for by name. Files must not import each other in a circle.
      if ((a.root && b.root) || leadsAround(a, b) || leadsAround(b, a)) continue;
      const saving = sum(pages.keys(), (page) => {
        const [forA, forB] = [extra[i][page], extra[j][page]];
        if (forA && forB) return 0;
        // Only the pages that ask for a root may get it: it may register a tag, or be a language.
        return (forA && a.root) || (forB && b.root) ? -Infinity : (FILE_BYTES - forA - forB) * pages[page].weight;
      });
      if (saving > best.saving) best = { saving, pair: a.root ? [a, b] : [b, a] };
    }
  }
  return best.pair;
}

/** The files, as `{ modules, root? }`. Each of `usualPages` is `{ asksFor(root), weight }`; any other page weighs 1. */
export function cutIntoFiles({ getModuleIds, getModuleInfo: info }, usualPages) {
  const isRoot = (id) => info(id).isEntry || info(id).dynamicImporters.length;
  const roots = [...getModuleIds()].filter(isRoot).sort();
  const pages = [
    ...usualPages.map(({ asksFor, weight }) => ({ roots: roots.filter(asksFor), weight })),
    ...roots.map((root) => ({ roots: withAskers(root, roots, info), weight: 1 })),
  ];
  const files = smallestFiles(roots, info);

  for (let pair; (pair = bestPair(files, pages));) {
    const [kept, joined] = pair;
    kept.modules.push(...joined.modules);
    kept.bytes += joined.bytes;
    kept.imports = new Set([...kept.imports, ...joined.imports]);
    files.delete(joined);
    for (const { imports } of files) if (imports.delete(joined)) imports.add(kept);
    kept.imports.delete(kept);
  }
  return [...files];
}
