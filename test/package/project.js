import { execFile, spawn } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { root } from '../helpers/pages.js';

const EXAMPLES = ['legacy', 'react', 'vue'];
const NOT_SOURCE = ['node_modules', 'dist', '.git', '.cache', '.next'];

/** For a hook that may be the first to pack or install. */
export const SETUP_TIMEOUT = 1_200_000;

/** What `npm run` and git hooks export would point a child at this checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_(local_)?prefix)|GIT_(DIR|INDEX|WORK)|NODE_(ENV|PATH)$)/.test(name),
  ),
);

/** Resolves to a command's output. A failure's message holds all of it. */
export async function run(cwd, command, args, extra = {}) {
  try {
    return (await promisify(execFile)(command, args, { cwd, env: { ...env, ...extra }, maxBuffer: 1e8 })).stdout;
  } catch (error) {
    error.message += error.stdout ?? '';
    throw error;
  }
}

function lazy(make) {
  let made;
  return () => (made ??= make());
}

const scratch = lazy(() => {
  const folder = mkdtempSync(join(tmpdir(), 'grounded-elements-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
});

const copy = (from, to) =>
  cpSync(from, to, { recursive: true, filter: (path) => path === from || !NOT_SOURCE.includes(basename(path)) });

/** A copy of the working tree, so that building it leaves the checkout's own build alone. */
function copyTree(name) {
  copy(root, join(scratch(), name));
  return join(scratch(), name);
}

const source = lazy(() => copyTree('source'));

/** Runs `npm pack`, which builds. Resolves to the tarball's path and the paths in it. */
export const packed = lazy(async () => {
  const modules = join(source(), 'node_modules');
  symlinkSync(join(root, 'node_modules'), modules, 'junction');
  mkdirSync(join(source(), 'dist/core'), { recursive: true });
  writeFileSync(join(source(), 'dist/core/left-over.js'), '');
  const output = await run(source(), 'npm', [
    'pack',
    '--json',
    '--foreground-scripts=false',
    '--pack-destination',
    scratch(),
  ]);
  unlinkSync(modules);
  const [{ filename, files }] = JSON.parse(output);
  return { tarball: join(scratch(), filename), files: files.map(({ path }) => path) };
});

/** Makes a project outside the checkout, and installs its dependencies. */
async function createProject(name, dependencies) {
  const folder = join(scratch(), name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module', dependencies }));
  await run(folder, 'npm', ['install', '--prefer-offline', '--no-audit', '--no-fund']);
  return folder;
}

const packedKit = async () => ({ 'grounded-elements': `file:${(await packed()).tarball}` });

/** Holds a copy of each example, and one install of what they all depend on. */
export const packedProject = lazy(async () => {
  const example = (name) => join(source(), 'demo', name);
  const manifests = EXAMPLES.map((name) => JSON.parse(readFileSync(join(example(name), 'package.json'))));
  const needed = manifests.flatMap(({ dependencies, devDependencies }) => [dependencies, devDependencies]);
  const folder = await createProject('packed', Object.assign({}, ...needed, await packedKit()));
  for (const name of EXAMPLES) copy(example(name), join(folder, name));
  return folder;
});

export const react18Project = lazy(async () => {
  const react = { react: '18', 'react-dom': '18', '@types/react': '18', '@types/react-dom': '18' };
  const { typescript } = JSON.parse(readFileSync(join(root, 'package.json'))).devDependencies;
  return createProject('react-18', { ...react, typescript, ...(await packedKit()) });
});

/** Installs the kit alone from a repository, for which npm installs its tools and builds it. */
export const gitProject = lazy(async () => {
  const tree = copyTree('repository');
  const git = (...args) => run(tree, 'git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args]);
  await git('init');
  await git('add', '.');
  await git('commit', '--no-gpg-sign', '--no-verify', '-m', 'The working tree');
  return createProject('git', { 'grounded-elements': `git+${pathToFileURL(tree)}` });
});

/** Runs Node with `args` on a free port, until it prints its address. */
export async function startServer(cwd, args = ['server.js']) {
  const child = spawn(process.execPath, args, { cwd, env: { ...env, PORT: '0' } });
  const server = { errors: '', close: () => child.kill() };
  child.stderr.on('data', (text) => (server.errors += text));
  for await (const line of createInterface(child.stdout)) {
    server.url = /http:\S+/.exec(line)?.[0];
    if (server.url) break;
  }
  child.stdout.resume();
  if (!server.url) throw new Error(`The server did not start: ${server.errors}`);
  return server;
}
