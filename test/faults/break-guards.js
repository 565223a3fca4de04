// Breaks each guard in turn, in a temporary copy of the tree, and sees whether the tests notice.
// node test/faults/break-guards.js [a pattern for a guard's file and name]
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../helpers/pages.js';
import { GUARDS } from './guards.js';

const COPIED = [
  'src',
  'demo/app',
  'test',
  'scripts',
  'package.json',
  'tsconfig.json',
  '.mocharc.json',
  'web-test-runner.config.mjs',
];

const ONE_QUERY = 'comparison,delivery,records';
const IN_NODE = ['mocha', '--bail', 'test/faults/campaign.test.js'];
const IN_BROWSER = ['web-test-runner', '--config', 'test/faults/elements/runner.config.mjs'];
const CAMPAIGNS = {
  core: { command: IN_NODE, env: { FAULT_ONLY: ONE_QUERY, FAULT_RUNS: 2800 } },
  page: { command: IN_NODE, env: { FAULT_ONLY: 'page', FAULT_RUNS: 3200 } },
  'element page': { command: IN_BROWSER, env: { FAULT_ONLY: 'page', FAULT_RUNS: 400 } },
};

const copy = mkdtempSync(join(tmpdir(), 'broken-guards-'));
process.on('exit', () => rmSync(copy, { recursive: true }));
for (const name of COPIED) cpSync(join(root, name), join(copy, name), { recursive: true });
symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'));

function testFile(catcher) {
  const [file, ...words] = catcher.split(' ');
  if (file.includes('/elements/')) return { command: ['web-test-runner', '--files', file] };
  const only = words.length ? ['--fgrep', words.join(' ')] : [];
  return { command: ['mocha', '--bail', '--exit', '--timeout', '120000', file, ...only] };
}

/** How a campaign or a test file failed, if it did. A failure that is no test's, such as bad syntax, is this script's. */
function failureOf(catcher) {
  const { command, env } = CAMPAIGNS[catcher] ?? testFile(catcher);
  const [program, ...args] = command;
  const options = { cwd: copy, env: { ...process.env, ...env, FAULT_SHRINK: 0 }, encoding: 'utf8' };
  const { status, stdout, stderr } = spawnSync(join(root, 'node_modules/.bin', program), args, options);
  if (status === 0) return;
  const [, kind, sequence] = /\d+ (\w+) sequences:?\s+(?:Error: )?Property failed after (\d+) tests/.exec(stdout) ?? [];
  if (kind) return `${catcher} campaign, ${kind} sequence ${sequence}`;
  if (!env && /\b[1-9]\d* (failing|failed)/.test(stdout)) return catcher;
  throw new Error(`${catcher} did not run:\n${stdout}${stderr}`);
}

const guards = Object.entries(GUARDS)
  .flatMap(([file, list]) =>
    list.map(([name, whole, broken, catcher = 'core']) => ({ file, name, whole, broken, catcher })),
  )
  .filter(({ file, name }) => new RegExp(process.argv[2] ?? '').test(`${file} ${name}`));

const pathOf = (file) => join(copy, 'src', file);

for (const { file, whole } of guards) {
  const count = readFileSync(pathOf(file), 'utf8').split(whole).length - 1;
  if (count !== 1) throw new Error(`${file} must hold this once: ${whole}`);
}
for (const catcher of new Set(guards.map(({ catcher }) => catcher))) {
  const failure = failureOf(catcher);
  if (failure) throw new Error(`With nothing broken, this fails: ${failure}`);
}

for (const { file, name, whole, broken, catcher } of guards) {
  const source = readFileSync(pathOf(file), 'utf8');
  writeFileSync(pathOf(file), source.split(whole).join(broken));
  const caught = failureOf(catcher);
  writeFileSync(pathOf(file), source);
  console.log(`${caught ? 'caught' : 'MISSED'}  ${name} (${file}): ${caught ?? catcher}`);
  if (!caught) process.exitCode = 1;
}
