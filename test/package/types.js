import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { run } from './project.js';

/**
 * Runs an example's type checker twice: it must pass with the `right` fixture among its sources, and with the `wrong` one
 * it must fail on exactly the lines that say "wrong". `flags` are for the first run.
 */
export async function expectTypesChecked(example, right, wrong, flags = []) {
  async function errorsWith(name, args = []) {
    const path = join(example, 'src', name);
    cpSync(new URL(`types/${name}`, import.meta.url), path);
    try {
      await run(example, 'npm', ['run', 'typecheck', '--', ...args]);
    } catch (error) {
      return error.message;
    } finally {
      rmSync(path);
    }
  }
  expect(await errorsWith(right, flags)).to.equal(undefined);

  const output = (await errorsWith(wrong)) ?? 'It passed.';
  const failed = new Set(
    [...output.matchAll(/^src\/(\S+)\((\d+),\d+\): error/gm)].map(([, file, line]) => `${file}:${line}`),
  );
  const lines = readFileSync(new URL(`types/${wrong}`, import.meta.url), 'utf8').split('\n');
  const marked = lines.flatMap((line, index) => (/\bwrong\b/.test(line) ? `${wrong}:${index + 1}` : []));
  expect([...failed], output).to.have.members(marked);
}
