import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import sinon from 'sinon';
import { createCompareList } from '../../../../src/entries/core.ts';

const FORMAT_1 = readFileSync(new URL('format-1.json', import.meta.url), 'utf8');

describe('createCompareList', () => {
  let lists = 0;
  let name, key, items, storage;
  const page = { document: {}, addEventListener() {}, localStorage: undefined };
  beforeEach(() => {
    name = `list-${lists++}`;
    key = `grounded-elements:list:${name}`;
    items = new Map();
    storage = {
      getItem: (at) => items.get(at) ?? null,
      setItem: (at, text) => items.set(at, text),
      removeItem: (at) => items.delete(at),
    };
    for (const [member, value] of Object.entries(page)) {
      Object.defineProperty(globalThis, member, { configurable: true, get: () => value ?? storage });
    }
  });
  afterEach(() => {
    sinon.restore();
    for (const member of Object.keys(page)) delete globalThis[member];
  });

  const ids = ({ products }) => products.map(({ id }) => id);
  const refuse = () => {
    throw new Error('Refused');
  };

  it('reads stored format 1', () => {
    items.set(key, FORMAT_1);
    expect(createCompareList(name).products).to.eql(JSON.parse(FORMAT_1).products);
  });

  it('writes stored format 1, with no price, stock or unsafe address', () => {
    const list = createCompareList(name);
    const [tee, bond, mug] = JSON.parse(FORMAT_1).products;
    list.add({ ...tee, price: { amount: 100, currency: 'USD' }, stock: 3 });
    list.add(bond.id);
    list.add({ ...mug, href: 'javascript:alert(1)' });
    expect(JSON.parse(items.get(key))).to.eql(JSON.parse(FORMAT_1));
  });

  it('is the list "compare" by default', () => {
    createCompareList().add(42);
    for (const same of ['', true, 'true', null, 'compare']) expect(ids(createCompareList(same))).to.eql(['42']);
    expect([...items.keys()]).to.eql(['grounded-elements:list:compare']);
    createCompareList().remove(42);
    expect(createCompareList().products).to.eql([]);
  });

  it('drops nothing when it is full, and counts a repeat once', () => {
    const list = createCompareList(name);
    expect(['a', 'b', 'a', 'c', 'd', 'e', 'b'].map(list.add)).to.eql([true, true, true, true, true, false, true]);
    expect(createCompareList(name, { max: '2' }).add('f')).to.equal(false);
    expect(createCompareList(name, { max: 5 }).add('f')).to.equal(true);
    expect(ids(list)).to.eql(['a', 'b', 'c', 'd', 'f']);
  });

  it('replaces a product in its place, and only one that is there', () => {
    const list = createCompareList(name);
    ['a', 'b', 'c'].forEach(list.add);
    list.replace('b', { id: 'x', name: 'X' });
    list.replace('absent', 'y');
    expect(list.products).to.eql([{ id: 'a' }, { id: 'x', name: 'X' }, { id: 'c' }]);
  });

  it('tells listeners of each real change, whatever another listener throws', () => {
    const logged = sinon.stub(console, 'error');
    const list = createCompareList(name);
    const heard = [];
    list.subscribe(refuse);
    const stop = createCompareList(name).subscribe((products) => heard.push(products));
    list.add('a');
    list.add('a');
    list.remove('absent');
    expect(heard[0]).to.equal(list.products).and.be.frozen;
    list.clear();
    stop();
    list.add('b');
    expect(heard).to.eql([[{ id: 'a' }], []]);
    expect(logged.callCount).to.equal(3);
  });

  it('keeps what another tab added, even before its event arrives', () => {
    const list = createCompareList(name);
    list.add('a');
    items.set(key, JSON.stringify({ version: 1, products: [{ id: 'a' }, { id: 'b' }] }));
    list.add('c');
    expect(ids(list)).to.eql(['a', 'b', 'c']);
  });

  it('shares nothing between a server’s requests, even where the server has a localStorage', () => {
    delete globalThis.document;
    const [hers, his] = [createCompareList(), createCompareList()];
    hers.add('a');
    expect([ids(hers), ids(his), items.size]).to.eql([['a'], [], 0]);
  });

  for (const [text, readable] of [
    ['{"version":1,"products":[{"id":"a"},{"name":"No id"},null,{"id":"b"}]}', ['a', 'b']],
    ['{"version":1,"products":[{"id":"a","name":"\\"}"},{"id":"b"},{"id":"c","name":"x}', ['a', 'b']],
    ['{"version":1,"products":"a,b"}', []],
    ['{"version":1,"prod', []],
    ['["a"]', []],
    ['', []],
  ]) {
    it(`keeps what is readable of ${text || 'empty text'}, and saves again`, () => {
      items.set(key, text);
      createCompareList(name).add('x');
      expect(ids(JSON.parse(items.get(key)))).to.eql([...readable, 'x']);
    });
  }

  for (const text of ['{"version":2,"products":[{"id":"a"}]}', '{"version":2,"items":{"a']) {
    it(`lives in memory, and leaves ${text} alone`, () => {
      items.set(key, text);
      const list = createCompareList(name);
      list.add('x');
      expect(ids(createCompareList(name))).to.eql(['x']);
      list.clear();
      expect(items.get(key)).to.equal(text);
    });
  }

  for (const [state, broken] of Object.entries({
    refused: { getItem: refuse, setItem: refuse },
    full: { getItem: () => null, setItem: refuse },
    absent: undefined,
  })) {
    it(`lives in memory where storage is ${state}`, () => {
      storage = broken;
      ['a', 'b'].forEach(createCompareList(name).add);
      expect(ids(createCompareList(name))).to.eql(['a', 'b']);
    });
  }

  it('names a product with no id, and a max that is no count', () => {
    expect(() => createCompareList(name).add({ name: 'Tee' })).to.throw('has no id');
    for (const max of [0, 2.5, 'many', 101]) expect(() => createCompareList(name, { max })).to.throw('max: expected');
  });
});
