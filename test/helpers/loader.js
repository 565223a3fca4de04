import { readFileSync } from 'node:fs';
import { posix } from 'node:path';

const importsOf = (file) =>
  [
    ...readFileSync(new URL(`../../dist/auto/${file}`, import.meta.url), 'utf8').matchAll(
      /(?:from|import)"(\.[^"]+)"/g,
    ),
  ].map(([, path]) => posix.join(posix.dirname(file), path));

/** The files of `dist/auto` that a page with these parts fetches, in a list for each round trip. */
export function loaderWaves(parts) {
  const after = (files, seen) => {
    const next = [...new Set(files.flatMap(importsOf))].filter((file) => !seen.includes(file));
    return next.length ? [files, ...after(next, [...seen, ...next])] : [files];
  };
  const files = parts.map((part) => `${part}.js`);
  return [...after(['index.js'], []), ...after(files, files)];
}
