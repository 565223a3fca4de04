import { expect } from 'chai';
import { rollup } from 'rollup';
import { PLAIN_OUTPUT } from '../../scripts/classic-script.mjs';
import { cut } from '../../scripts/loader/cut.mjs';
import { link } from '../../scripts/loader/link.mjs';
import { findParts } from '../../scripts/loader/parts.mjs';
import { noteImports, readStatements } from '../../scripts/loader/statements.mjs';

/** A kit in small, with each kind of state that a module can have. */
const MODULES = {
  '/loader.js': `
    export const watch = { a: () => import('/a.js'), b: () => import('/b.js'), c: () => import('/c.js') };
    export const [registerLocale, registerSource, fetchFiles] = [];
    export const runFiles = async (...names) => names.forEach((name) => globalThis.runFile(name, $));`,
  '/state.js': `
    export const first = hoisted();
    function hoisted() { return new Set(['hoisted']); }
    export const log = [];
    log.push('effect');
    let count = 0;
    export const next = () => ++count;
    const { made } = { made: new Map() };
    export const remade = () => made;
    export class Thing { #own; static is = (it) => #own in it; }
    export const onlyForB = () => 'only for b';`,
  '/a.js': `
    import { first, log, next, remade, Thing } from '/state.js';
    export const state = { first, log, next, remade, Thing };
    export const more = () => import('/a/more.js');`,
  '/b.js': `
    import { first, log, next, onlyForB, remade, Thing } from '/state.js';
    export const state = { first, log, next, remade, Thing, onlyForB };
    export const more = () => import('/b/more.js');`,
  '/c.js': `export const more = () => import('/b/more.js');`,
  '/a/more.js': `import { first } from '/state.js'; export const found = () => first;`,
  '/b/more.js': `import { first } from '/state.js'; export const found = () => [...first];`,
};

/** The code of each file, by its name. */
async function build(sharedFiles = {}) {
  let files;
  function generateBundle(_, bundle) {
    const program = readStatements(Object.values(bundle)[0]);
    const { loader, parts } = findParts(program, this.getModuleInfo);
    const cuts = cut(program.statements, loader, [...parts.values()], { everyPage: [['a'], ['c']], sharedFiles });
    files = Object.fromEntries(link(program, parts, cuts).map((code, index) => [cuts[index].name, code]));
  }
  const modules = { name: 'modules', resolveId: (id) => id, load: (id) => MODULES[id], generateBundle };
  const bundle = await rollup({ input: '/loader.js', plugins: [noteImports, modules] });
  await bundle.generate({ ...PLAIN_OUTPUT, inlineDynamicImports: true });
  return files;
}

/** Runs the loader on a new page, and gives the way to each part. */
function openPage({ index, ...files }) {
  const hasRun = new Set();
  const runFile = (name, shared) => {
    if (!hasRun.has(name)) new Function(files[name].replace('export default', 'return'))()(shared);
    hasRun.add(name);
  };
  const code = index.replace('export const', 'const').replace('import.meta.url', '"file:/"');
  return new Function('globalThis', `${code}; return watch;`)({ runFile });
}

describe('cutting the loader’s files', () => {
  for (const [name, sharedFiles] of Object.entries({ copied: {}, shared: { state: { pages: [['a'], ['b']] } } })) {
    for (const order of ['ab', 'ba']) {
      it(`keeps one of each piece of state that is ${name}, in the order ${order}`, async () => {
        const page = openPage(await build(sharedFiles));
        const [one, other] = [(await page[order[0]]()).state, (await page[order[1]]()).state];
        expect([one.next(), other.next(), one.next()]).to.eql([1, 2, 3]);
        expect(other.log).to.equal(one.log).and.eql(['effect']);
        expect(other.first).to.equal(one.first);
        expect(other.remade()).to.equal(one.remade());
        expect(other.Thing.is(new one.Thing())).to.equal(true);
      });
    }
  }

  it('gives a part only what it uses, and nothing that it can count on finding', async () => {
    const files = await build();
    const holding = (text) => Object.keys(files).filter((name) => files[name].includes(text));
    expect(holding('only for b')).to.eql(['b']);
    expect(holding("'hoisted'")).to.have.members(['a', 'b', 'parts/b/more']);
  });

  it('runs a part whichever part asks for it', async () => {
    const files = await build();
    for (const name of ['a', 'b', 'c']) {
      const { found } = await (await openPage(files)[name]()).more();
      expect([...found()]).to.eql(['hoisted']);
    }
  });
});
