import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { run } from './project.js';

/**
 * Runs a project's type checker with the `right` and `wrong` fixtures among its sources. It must fail on exactly the lines
 * of `wrong` that say "wrong", and on nothing else.
 */
export async function expectTypesChecked(project, right, wrong, flags = []) {
  const fixture = (name) => new URL(`types/${name}`, import.meta.url);
  for (const name of [right, wrong]) cpSync(fixture(name), join(project, 'src', name));
  const output = await run(project, 'npm', ['run', 'typecheck', '--', ...flags]).catch(({ message }) => message);
  for (const name of [right, wrong]) rmSync(join(project, 'src', name));

  const errors = [...output.matchAll(/^(?:(\S+)\((\d+),\d+\): )?error TS/gm)];
  const failed = new Set(errors.map(([, file, line]) => `${file}:${line}`));
  const lines = readFileSync(fixture(wrong), 'utf8').split('\n');
  const marked = lines.flatMap((line, index) => (/\bwrong\b/.test(line) ? `src/${wrong}:${index + 1}` : []));
  expect([...failed], output).to.have.members(marked);
}
