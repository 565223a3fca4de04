import { expect } from 'chai';
import { lookupRecords } from '../../../src/entries/core.ts';
import { sortRows } from '../../../src/records/rules/sort.ts';

const lookUp = (rows, fields, more) =>
  lookupRecords(
    { args: {}, fields },
    { client: { call: () => ({ recordIds: rows.map(({ id }) => id), rows, ...more }) } },
  );

describe('a page of records', () => {
  for (const [given, expected] of [
    [{ total: 230 }, { total: 230 }],
    [
      { nextCursor: 'b', total: ' 230' },
      { nextCursor: 'b', total: 230 },
    ],
    [{ nextCursor: 0 }, { nextCursor: 0 }],
    [{ nextCursor: { after: [7] } }, { nextCursor: { after: [7] } }],
    ...[null, undefined, '', false].map((nextCursor) => [{ nextCursor }, { nextCursor: null }]),
  ]) {
    it(`reads ${JSON.stringify(given)}`, async () => {
      const { nextCursor, total } = await lookUp([{ id: 1 }], [], given);
      expect({ nextCursor, total }).to.eql({ nextCursor: undefined, total: undefined, ...expected });
    });
  }

  it('leaves out a total that cannot be, and says why', async () => {
    for (const total of [-1, 1, 2.5, 'many']) {
      const snapshot = await lookUp([{ id: 1 }, { id: 2 }], [], { nextCursor: null, total });
      expect(snapshot).to.include({ state: 'known' }).and.not.have.property('total');
      expect(snapshot.calls[0].message).to.include('total: expected a count of at least 2');
    }
  });
});

describe('sorting records', () => {
  const money = (amount, currency) => ({ amount, currency });
  for (const [field, values, asc, desc] of [
    [{ type: 'text' }, ['Zoe', 'item 10', null, 'Émile', 'item 9'], '3 4 1 0 2', '0 1 4 3 2'],
    [{ type: 'number', unit: 'g' }, ['1 kg', 0, 'x', '900', 900], '1 3 4 0 2', '0 3 4 1 2'],
    [{ type: 'date' }, ['2026/11/9', '2026-11-10', '', '2026-02-01'], '3 0 1 2', '1 0 3 2'],
    [{ type: 'choice', options: ['low', 'high'] }, ['high', 'other', 'LOW'], '2 0 1', '0 2 1'],
    [{ type: 'money' }, [money(5, 'USD'), money(9, 'EUR'), money(1, 'USD'), money(3, 'EUR')], '3 1 2 0', '1 3 0 2'],
    [{ type: 'stock', path: 'v' }, [null, 'in_stock', 4, 0], '3 2 1 0', '2 3 1 0'],
  ]) {
    it(`orders ${field.type} by value, with unknown values last`, async () => {
      const given = values.map((v, id) => ({ id, v }));
      const { rows, fields } = await lookUp(given, [{ key: 'v', ...field }]);
      const order = (direction) => sortRows(rows, fields[0], direction, 'en').map(({ id }) => id);
      expect([order('asc').join(' '), order('desc').join(' ')]).to.eql([asc, desc]);
    });
  }
});

describe('a list of more cells than are read at once', () => {
  const fields = [
    { key: 'price', type: 'money' },
    { key: 'tags', type: 'list' },
    { key: 'stock', type: 'stock' },
    ...Array.from({ length: 497 }, (_, index) => ({ key: `n${index}`, type: 'number' })),
  ];
  const makeRows = () =>
    Array.from({ length: 120 }, (_, id) => ({
      id,
      price: { amount: 5, currency: 'USD' },
      tags: ['a'],
      quantity: 3,
      notApplicable: ['n1'],
      n0: '7',
      n2: 'x',
      n3: null,
    }));

  it('gives its last row as its first, in frozen JSON, whatever the tool does to its objects afterwards', async () => {
    const rows = makeRows();
    const snapshot = await lookUp(rows, fields);
    const last = rows.at(-1);
    last.n0 = last.price.amount = last.quantity = last.tags[0] = last.notApplicable[0] = 9;
    const [first, end] = [snapshot.rows[0], snapshot.rows.at(-1)];
    expect(JSON.parse(JSON.stringify(end))).to.eql({ ...first, id: '119' });
    expect([end, end.cells, end.cells.price.value].every(Object.isFrozen)).to.equal(true);
    expect(end.cells).to.equal(end.cells);
  });

  it('withdraws expired values from every row, and sorts by the rest', async () => {
    const rows = makeRows().map((row) => ({ ...row, n0: -row.id }));
    const snapshot = await lookUp(rows, fields, { snapshotAt: '2020-01-01T00:00:00Z' });
    const [first] = sortRows(snapshot.rows, snapshot.fields[3], 'asc');
    expect([first.id, first.cells.price]).to.eql(['119', { state: 'unknown', reason: 'stale' }]);
  });
});
