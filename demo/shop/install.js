// Installs the shop's own packages, unless they are there and work. SQLite may have to be compiled, which takes minutes.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const cwd = fileURLToPath(new URL('.', import.meta.url));
const npm = (command, stdio) => spawnSync(`npm ${command}`, { cwd, stdio, shell: true }).status === 0;

/** It does not after a change of Node's major version, or where install scripts are turned off. */
const sqliteLoads = () =>
  spawnSync(process.execPath, ['-e', "require('better-sqlite3')(':memory:')"], { cwd }).status === 0;

if (!sqliteLoads() || !npm('ls', 'ignore')) {
  console.log('Installing the example shop’s packages. If SQLite has to be compiled, this takes a few minutes.');
  if (!npm('ci', 'inherit') || !sqliteLoads()) {
    console.error('That failed. better-sqlite3 needs its install script, and maybe Python, make and a C++ compiler.');
    process.exit(1);
  }
}
