// Breaks each guard in turn, in a temporary copy of the tree, and sees whether the campaign notices.
// npm run faults:guards [-- text in a guard's file or name]
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../helpers/pages.js';
import { GUARDS } from './guards.js';

const COPIED = [
  'src',
  'test',
  'scripts',
  'package.json',
  'tsconfig.json',
  '.mocharc.json',
  'web-test-runner.config.mjs',
];
const CAMPAIGNS = {
  core: { runs: 3000, command: ['mocha', '--bail', 'test/faults/campaign.test.js'] },
  elements: { runs: 600, command: ['web-test-runner', '--config', 'test/elements/faults/runner.config.mjs'] },
};

const copy = mkdtempSync(join(tmpdir(), 'broken-guards-'));
process.on('exit', () => rmSync(copy, { recursive: true }));
for (const name of COPIED) cpSync(join(root, name), join(copy, name), { recursive: true });
symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'));

/** Only a failed property is a catch. Any other failure, such as code that does not compile, is this script's. */
function runCampaign(layer) {
  const { runs, command } = CAMPAIGNS[layer];
  const [program, ...args] = command;
  const path = join(root, 'node_modules/.bin', program);
  const env = { FAULT_RUNS: runs, ...process.env, FAULT_SHRINK: 0 };
  const { status, stdout, stderr } = spawnSync(path, args, { cwd: copy, env, encoding: 'utf8' });
  if (status === 0) return;
  const [, kind, sequence, fault] =
    /\d+ (\w+) sequences:?\s+(?:Error: )?Property failed after (\d+) tests.*?Got \w*[eE]rror: ([^\n]*)/s.exec(stdout) ??
    [];
  if (!kind) throw new Error(`The campaign did not run:\n${stdout}${stderr}`);
  return { kind, sequence, fault };
}

const guards = Object.entries(GUARDS)
  .flatMap(([file, list]) => list.map(([name, whole, broken]) => ({ file, name, whole, broken })))
  .filter(({ file, name }) => `${file} ${name}`.includes(process.argv[2] ?? ''))
  .map((guard) => ({ ...guard, layer: guard.file.split('/')[0], path: join(copy, 'src', guard.file) }));

for (const { file, path, whole } of guards) {
  if (readFileSync(path, 'utf8').split(whole).length !== 2) throw new Error(`${file} must hold this once: ${whole}`);
}
for (const layer of new Set(guards.map(({ layer }) => layer))) {
  const failure = runCampaign(layer);
  if (failure) throw new Error(`The campaign fails with nothing broken: ${failure.fault}`);
}

console.log('| Without the guard | File | Caught in sequence | As |\n| --- | --- | --- | --- |');
for (const { file, name, whole, broken, layer, path } of guards) {
  const source = readFileSync(path, 'utf8');
  writeFileSync(path, source.split(whole).join(broken));
  const caught = runCampaign(layer);
  writeFileSync(path, source);
  const outcome = caught ? `${caught.kind} ${caught.sequence} | ${caught.fault.slice(0, 120)}` : '**missed** |';
  console.log(`| ${name} | \`${file}\` | ${outcome} |`);
  if (!caught) process.exitCode = 1;
}
