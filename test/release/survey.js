// Finds every public name of the built package. Each is one line, such as `<compare-table> part cell`.
import { readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import { serveModule } from '../helpers/bundle.js';
import { launch, open, root } from '../helpers/pages.js';

const readJson = (path) => JSON.parse(readFileSync(root + path, 'utf8'));
const load = (path) => import(pathToFileURL(root + path));

const { exports: entries } = readJson('package.json');
const files = new Set(readdirSync(root + 'dist').map((name) => `./dist/${name}`));
const scripts = Object.values(entries).filter((target) => files.has(target) && target.endsWith('.js'));

/** The entry points, the values that Node gets from each, and the names that TypeScript gets. */
async function moduleNames() {
  const modules = Object.entries(entries).filter(([path, { types }]) => types && !path.includes('*'));
  const options = { module: ts.ModuleKind.NodeNext, noLib: true, types: [] };
  const program = ts.createProgram(
    modules.map(([, { types }]) => root + types),
    options,
  );
  const checker = program.getTypeChecker();
  const names = Object.keys(entries).map((path) => `entry ${path}`);
  for (const [path, { types, default: code }] of modules) {
    const symbol = checker.getSymbolAtLocation(program.getSourceFile(root + types));
    const declared = symbol ? checker.getExportsOfModule(symbol) : [];
    names.push(...declared.map(({ name }) => `entry ${path} declares ${name}`));
    names.push(...Object.keys(await load(code)).map((name) => `entry ${path} exports ${name}`));
  }
  return names;
}

/** The keys of every catalogue in dist/locales. One that borrows from another is a function. */
async function textNames() {
  const paths = readdirSync(root + 'dist/locales').filter((name) => name.endsWith('.js'));
  const modules = await Promise.all(paths.map((name) => load(`dist/locales/${name}`)));
  return modules
    .flatMap(Object.entries)
    .filter(([name]) => /messages$/i.test(name))
    .map(([, catalogue]) => (typeof catalogue === 'function' ? catalogue() : catalogue))
    .flatMap(({ en = {} }) => Object.keys(en).map((key) => `text ${key}`));
}

/** For each tag, the members that are meant for hosts. A prototype cannot tell them from protected ones. */
const publicMembers = () =>
  Object.fromEntries(
    readJson('custom-elements.json')
      .modules.flatMap(({ declarations }) => declarations)
      .filter(({ tagName }) => tagName)
      .map(({ tagName, members }) => [tagName, members.map(({ name }) => name)]),
  );

/** What each classic script defines in Chromium, and what the elements of the full one show and emit. */
async function pageNames() {
  const [server, browser] = await Promise.all([serveModule('test/release/survey-page.js'), launch()]);
  try {
    const names = [];
    for (const script of scripts) {
      const page = await open(browser, server.url);
      await page.addScriptTag({ path: root + script });
      const defined = await page.evaluate((members) => window.subject.scriptNames(members), publicMembers());
      names.push(...defined.map((name) => `script ${script} ${name}`));
      if (script !== './dist/grounded-elements.js') continue;
      names.push(...(await page.evaluate((members) => window.subject.elementNames(members), publicMembers())));
    }
    return names;
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

export async function survey() {
  const names = await Promise.all([moduleNames(), textNames(), pageNames()]);
  return [...new Set(names.flat())].sort();
}
