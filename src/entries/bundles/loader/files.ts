/**
 * Fetches and runs the files beside the loader. They do not import each other, as Firefox and WebKit remember that an
 * address has failed, and an `import` statement cannot ask by another. Each exports one function instead, which is
 * given what it requires.
 */
import { IMPORTS } from './imports.js';

/** A file that has not come by then counts as failed, so that nothing waits for it forever. */
const TIMEOUT_MS = 15_000;

export type Exports = Readonly<Record<string, unknown>>;

interface Code {
  (exports: Exports, require: (path: string) => Exports, load: (path: string) => Promise<Exports>): void;
  /** What it gave when it ran. A second copy of the loader finds it here too. */
  exports?: Exports;
}

interface File {
  code?: Code;
  attempt?: Promise<Exports>;
  failures: number;
}

const files: Record<string, File> = {};

async function fetchAndRun(name: string, file: File): Promise<Exports> {
  const query = file.failures ? `?attempt=${file.failures + 1}` : '';
  const timeout = new Promise((_, reject) => setTimeout(reject, TIMEOUT_MS, new Error('timed out')));
  // Code that comes after its time is kept for the next attempt.
  const arrival = file.code ?? import(`./${name}${query}`).then((module) => (file.code = module.default));
  await Promise.race([Promise.all([arrival, ...(IMPORTS[name] ?? []).map(loadFile)]), timeout]);

  const code = file.code!;
  const nameOf = (path: string): string => new URL(path, `file:/${name}`).pathname.slice(1);
  if (!code.exports) {
    const exports = {};
    code(
      exports,
      (path) => files[nameOf(path)]!.code!.exports!,
      (path) => loadFile(nameOf(path)),
    );
    code.exports = exports;
  }
  return code.exports;
}

/** Asks for a file and all that it needs in one round trip. After a failure, the next call asks again for what is lacking. */
export function loadFile(name: string): Promise<Exports> {
  const file = (files[name] ??= { failures: 0 });
  return (file.attempt ??= fetchAndRun(name, file).catch((error: unknown) => {
    file.failures++;
    file.attempt = undefined;
    throw error;
  }));
}
