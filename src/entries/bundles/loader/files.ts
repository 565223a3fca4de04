/**
 * Fetches and runs the files beside the loader. The build turns each `import()` of the kit into `runFiles(…)`.
 *
 * The files do not import each other, as Firefox and WebKit remember that an address has failed, and an `import`
 * statement cannot ask by another. Each exports one function instead, which is given `$`.
 */
import { type OnUse, onUse } from '../../../core/on-use.js';

/** Every declaration that more than one file has or uses. The build provides it. */
declare const $: object;

interface File {
  default?(shared: object): void;
}

const files: Record<string, OnUse<File>> = {};
const hasRun = new Set<File>();

/** After a failure, the next call asks again. */
function fetchFile(name: string): Promise<File> {
  let attempts = 0;
  files[name] ??= onUse(() => import(`./${name}.js${attempts++ ? `?attempt=${attempts}` : ''}`));
  return files[name].load().catch((error: Error) => Promise.reject(Object.assign(error, { file: `${name}.js` })));
}

/** A failure is left for whoever comes to run the file. */
export const fetchFiles = (...names: string[]): unknown => Promise.allSettled(names.map(fetchFile));

/** Fetches the files in one round trip, and runs them in their order. */
export async function runFiles(...names: string[]): Promise<void> {
  for (const file of await Promise.all(names.map(fetchFile))) {
    if (!hasRun.has(file)) file.default?.($);
    hasRun.add(file);
  }
}
