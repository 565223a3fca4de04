/**
 * Fetches and runs the files beside the loader. The build turns each `import()` of the kit into `runFiles(…)`.
 *
 * The files do not import each other, as Firefox and WebKit remember that an address has failed, and an `import`
 * statement cannot ask by another. Each exports one function instead, which is given `shared`.
 */
import { type OnUse, onUse } from '../../../core/on-use.js';

/** Every declaration that more than one file has or uses. */
export const shared = {};

const files: Record<string, OnUse<{ default?(scope: object): void }>> = {};
const hasRun = new Set<object>();

function fileNamed(name: string): (typeof files)[string] {
  let attempts = 0;
  return (files[name] ??= onUse(() => import(`./${name}.js${attempts++ ? `?attempt=${attempts}` : ''}`)));
}

/** Asks for the files in one round trip. After a failure, the next call asks again for those that are lacking. */
export const fetchFiles = (...names: string[]): Promise<{ default?(scope: object): void }[]> =>
  Promise.all(
    names.map((name) =>
      fileNamed(name)
        .load()
        .catch((error: Error) => Promise.reject(Object.assign(error, { file: `${name}.js` }))),
    ),
  );

export async function runFiles(...names: string[]): Promise<void> {
  for (const file of await fetchFiles(...names)) {
    if (!hasRun.has(file)) file.default?.(shared);
    hasRun.add(file);
  }
}
