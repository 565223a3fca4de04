import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { promisify } from 'node:util';
import { transform } from 'esbuild';
import tsconfig from '../tsconfig.json' with { type: 'json' };

/** A Rollup plugin that strips the types. Checking them is left to `npm run typecheck`. */
export const typescript = {
  name: 'typescript',
  resolveId: (path, importer) =>
    importer && path.startsWith('.') ? resolve(dirname(importer), path.replace(/\.js$/, '.ts')) : null,
  async transform(source, sourcefile) {
    const options = { loader: 'ts', target: 'es2022', charset: 'utf8', tsconfigRaw: tsconfig, sourcefile };
    return (await transform(source, options)).code;
  },
};

/** Writes the declarations that have changed since the last build. It runs beside Rollup, in a process of its own. */
export const writeDeclarations = () =>
  promisify(execFile)(process.execPath, [
    createRequire(import.meta.url).resolve('typescript/bin/tsc'),
    ...['--emitDeclarationOnly', '--noCheck', '--incremental', '--tsBuildInfoFile', 'dist/types.tsbuildinfo'],
  ]);
