import { readdir, rm } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';

/**
 * A Rollup plugin that removes what an earlier build left, except for files that another build makes.
 * Emptying the folder first would break a page that is being served from it.
 */
export const prune = (isMadeElsewhere) => ({
  name: 'prune',
  async writeBundle({ dir }, written) {
    for (const entry of await readdir(dir, { recursive: true, withFileTypes: true })) {
      const path = join(entry.parentPath, entry.name);
      const name = relative(dir, path).replaceAll(sep, '/');
      if (entry.isFile() && !(name in written) && !isMadeElsewhere(name)) await rm(path);
    }
  },
});
