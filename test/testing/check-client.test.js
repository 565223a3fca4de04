import { expect } from 'chai';
import fc from 'fast-check';
import { checkDelivery, compareProducts, createHttpClient, createToolClient } from '../../src/entries/core.ts';
import {
  checkClient,
  createBagTools,
  createDeliveryTools,
  createMockClient,
  createTicketTools,
  ticketFields,
} from '../../src/testing/index.ts';
import { NOW } from '../helpers/core.js';
import { serve } from '../helpers/pages.js';

const clock = () => NOW;
const clientOf = (results) =>
  createToolClient(Object.fromEntries(Object.entries(results).map(([name, result]) => [name, () => result])), {
    clock,
  });
const brief = ({ findings }) =>
  findings.map(({ level, recordId, field, reason }) => [level, recordId, field, reason].filter(Boolean).join(' '));

const OLD = '2026-11-08T08:00:00+08:00';
const ORDER = { productId: 'p', region: 'A' };
const QUOTE = { covered: true, earliestDate: '2026-11-09', cutoffAt: null, timeZone: 'Asia/Shanghai' };

/** Each row: the inputs of `check`, the findings, and words that the report must have. */
function table(check, rows) {
  for (const row of rows) {
    const [findings, words] = row.splice(-2);
    it(`${JSON.stringify(row).slice(0, 110)}: ${findings || 'nothing'}`, async () => {
      const report = await check(...row);
      expect(brief(report).join(', ')).to.equal(findings);
      expect(report.ok).to.equal(!findings.includes('error'));
      expect(report.text).to.include(words);
    });
  }
}

describe('checkClient', () => {
  it('finds nothing wrong with sound tools', async () => {
    const client = createMockClient(
      { ...createDeliveryTools(), ...createBagTools(), ...createTicketTools() },
      { clock },
    );
    const report = await checkClient(client, {
      comparison: { products: 'bag-01, bag-03' },
      delivery: ['A', 'Z'].map((region) => ({ productId: 'bag-01', region })),
      records: { args: { customerId: 'B' }, fields: ticketFields() },
    });
    expect(report).to.eql({ ok: true, findings: [], text: '9 calls, 0 errors, 0 warnings' });
  });

  describe('on a product’s field', () => {
    const stock = { key: 'stock', tool: 'get_product_specs' };
    const own = (type, more) => ({ key: 'x', type, ...more });
    table(
      (field, result) =>
        checkClient(clientOf({ get_product_specs: result }), { comparison: { products: ['p'], fields: [field] } }),
      [
        ['weightGrams', { weightGrams: ' 620 ' }, '', '0 errors'],
        ['weightGrams', { notApplicable: ['weightGrams'] }, '', '0 errors'],
        ['weightGrams', { weightGrams: null }, 'warning weightGrams missing', 'null is shown as unknown'],
        ['weightGrams', { mass: 1 }, 'error weightGrams missing', 'It has mass.'],
        ['weightGrams', { data: { weight_grams: 1 } }, 'error weightGrams missing', 'path: "data.weight_grams"'],
        ['weightGrams', { weightGrams: '620 mL' }, 'error weightGrams invalid-result', 'converts to "g"'],
        ['weightGrams', { weightGrams: 'N/A' }, 'error weightGrams invalid-result', 'unknownValues'],
        ['weightGrams', { weightGrams: -1 }, 'error weightGrams invalid-result', 'at least 0, got -1'],
        ['price', { price: '29.00' }, 'error price invalid-result', 'Give the field a `currency`'],
        ['price', { price: { amount: '29.00', currency: 'USD' } }, 'error price invalid-result', '2900 for 29.00'],
        ['price', { price: { amount: 2900, currency: '$' } }, 'error price invalid-result', 'ISO 4217'],
        ['price', { price: '{"amount":1}' }, 'error price invalid-result', 'Encode it only once'],
        ['price', { price: { amount: 1, currency: 'USD' }, checkedAt: OLD }, 'error price stale', 'limit is 3600 s'],
        [stock, { quantity: 1, checkedAt: '2026-11-08T10:00:00Z' }, 'error stock stale', '28800 s ahead'],
        [stock, { stock: 3 }, 'error stock missing', 'path: "stock"'],
        [stock, { data: { availability: 'in_stock' } }, 'error stock missing', 'path: "data"'],
        [stock, { quantity: -1 }, 'error stock invalid-result', 'whole `quantity` from 0'],
        [stock, { quantity: 0, availability: 'in_stock' }, 'warning stock invalid-result', 'quantity 0 is ignored'],
        ['weightGrams', { weightGrams: '0.62 kg' }, '', '0 errors'],
        ['weightGrams', { weightGrams: '1.200 g' }, 'error weightGrams invalid-result', 'ambiguous'],
        [own('number'), { x: '2 kg' }, 'error x invalid-result', 'Give the field a `unit`'],
        [own('money', { currency: 'VND' }), { x: '250.000' }, 'error x invalid-result', 'ambiguous'],
        [
          'price',
          { price: { amount: 1, currency: 'USD', was: '9.00' } },
          'warning price invalid-result',
          'was: "9.00"',
        ],
        [stock, { unlimited: true, low: 'maybe' }, 'warning stock invalid-result', 'low: "maybe" is ignored'],
        ['reviews', { reviews: 88 }, 'error reviews invalid-result', 'max: 100'],
        ['reviews', { reviews: { value: 0, count: 0 } }, 'warning reviews missing', 'shown as unknown'],
        [own('list'), { x: [{ name: 'Red' }] }, 'error x invalid-result', 'strings or numbers'],
        [own('choice', { options: ['A', 'B'] }), { x: 'C' }, 'error x invalid-result', 'one of ["A","B"]'],
        [own('text', { path: ['a', 'b.c'] }), { a: {} }, 'error x missing', 'no a.b.c'],
        [own('text'), { x: 1, variants: [{ id: 1 }] }, 'warning variants invalid-result', '1 of 1'],
        ['*', { attributes: { Fit: 'Slim' } }, '', '0 errors'],
        ['*', { specs: {} }, 'warning * missing', 'It has specs.'],
        ['*', { attributes: { Fit: { en: 'Slim' } } }, 'error * invalid-result', 'Fit: expected'],
        [own('date'), { x: '9/11/2026' }, 'error x invalid-result', 'year first'],
        [own('datetime'), { x: '2026-11-08 10:00' }, 'error x invalid-result', 'offset'],
        [own('text'), { x: { en: 'a' } }, 'error x invalid-result', '`path` at one value'],
        [own('text'), { x: 'a'.repeat(2001) }, 'error x too-large', '2000 characters'],
        [own('text', { path: 'a.b' }), { a: {} }, 'error x missing', 'no a.b'],
        [own('text'), { x: 1, image: { src: 'a.png' } }, 'warning image invalid-result', 'left out'],
        [own('text'), { x: 1, productId: 'P' }, 'error productId invalid-result', 'asked for "p", got "P"'],
        [own('text'), { x: 1, checkedAt: '2026-11-08 10:00' }, 'error checkedAt invalid-result', 'toISOString'],
        [own('text'), [{ x: 1 }], 'error invalid-result', 'one JSON object'],
        [own('text'), null, 'error not-found', 'returned null'],
        [own('text'), { error: 'No database' }, 'error failed', 'No database'],
        [own('text', { tool: 'other' }), {}, 'error no-client', 'no tool named other'],
      ],
    );
  });

  describe('on a delivery', () => {
    const some = { quantity: 3 };
    table(
      (get_stock, changes, order) =>
        checkClient(clientOf({ get_stock, get_delivery: { ...QUOTE, ...changes } }), {
          delivery: { ...ORDER, ...order },
        }),
      [
        [{ quantity: 0 }, { covered: false }, '', '0 errors'],
        [{ purchasable: false }, {}, '', '0 errors'],
        [{ atLeast: 5 }, {}, { quantity: 5 }, '', '0 errors'],
        [{ atLeast: 5 }, {}, { quantity: 6 }, 'error quantity missing', 'no count'],
        [{ qty: 3 }, {}, 'error stock invalid-result', 'It has qty.'],
        [{ quantity: 'many', availability: 'in_stock' }, {}, 'error stock invalid-result', '"many"'],
        [{ availability: 'in_stock' }, {}, { quantity: 2 }, 'error quantity missing', 'no count'],
        [{ quantity: 3, checkedAt: OLD }, {}, 'error checkedAt stale', '7200 s ago'],
        [some, { cutoffAt: undefined }, 'error cutoffAt invalid-result', 'null where there is no cutoff'],
        [some, { earliestDate: undefined, earliest_date: 1 }, 'error earliestDate invalid-result', 'is earliest_date'],
        [some, { covered: 'y', latestDate: 1 }, 'error covered invalid-result, error latestDate invalid-result', '"y"'],
        [some, { timeZone: null }, { timeZone: 'UTC' }, '', '0 errors'],
        // The verdict stops at the empty shelf. The check does not.
        [{ quantity: 0 }, { timeZone: null }, 'error timeZone no-time-zone', '`time-zone`'],
        [some, { cutoffAt: OLD }, 'error cutoffAt cutoff-passed', 'the next one'],
        [some, { earliestDate: '2026-11-07' }, 'error earliestDate invalid-result', 'before today, 2026-11-08'],
        [some, { latestDate: '2026-11-08' }, 'error earliestDate invalid-result', 'after latestDate'],
      ],
    );
  });

  describe('on records', () => {
    const row = (n) => ({ id: 1, n });
    table(
      (changes) =>
        checkClient(clientOf({ lookup_records: { recordIds: ['1'], snapshotAt: OLD, rows: [row(2)], ...changes } }), {
          records: { args: {}, fields: [{ key: 'n', type: 'number' }] },
        }),
      [
        [{}, '', '0 errors'],
        [{ rows: [row('two')], notApplicable: ['n'] }, '', '0 errors'],
        [{ rows: [row('two')] }, 'error 1 n invalid-result', 'record "1"'],
        [{ rows: [{ _id: 1 }] }, 'error 1 rows missing', '{"_id":1}'],
        [{ rows: [row(1), row(2)] }, 'error 1 n invalid-result', 'disagree'],
        [{ rows: {} }, 'error rows invalid-result', 'expected a list'],
        [{ recordIds: undefined, record_ids: [1] }, 'error recordIds invalid-result', 'is record_ids'],
        [{ recordIds: [] }, 'warning recordIds missing', 'no field was tried'],
        [{ snapshotAt: 'today' }, 'error snapshotAt invalid-result', '"today"'],
        [{ snapshotAt: null }, 'warning snapshotAt missing', 'undated'],
        [{ queryId: 'mine' }, 'error queryId invalid-result', 'got "mine"'],
      ],
    );
  });

  it('lists every finding, and folds repeats in the text', async () => {
    const report = await checkClient(clientOf({ get_stock: { quantity: 'x' } }), {
      comparison: { products: 'a, b, c', fields: 'stock' },
    });
    expect(report.findings.map(({ args }) => args.productId)).to.eql(['a', 'b', 'c']);
    expect(report.text).to.match(
      /^error: get_stock {"productId":"a"}, and 2 more like it\n.*\n.*\n\n3 calls, 3 errors/,
    );
  });

  it('checks an endpoint by its URL, and routes through a client', async () => {
    const server = await serve(({ url }, response) => {
      response.statusCode = url.includes('private') ? 403 : 200;
      response.end(url.includes('stock') ? '{"quantity":"3"}' : '<!doctype html>');
    });
    try {
      const comparison = { products: 'a' };
      const posted = await checkClient(`${server.url}/tools`, { comparison });
      expect(brief(posted)).to.eql(['error invalid-result']);
      expect(posted.text).to.include('not JSON: <!doctype html>');
      const routes = { get_product_specs: `${server.url}/private/{productId}`, get_stock: `${server.url}/stock/{sku}` };
      const routed = await checkClient(createHttpClient({ routes }), { comparison });
      expect(brief(routed)).to.eql(['error denied', 'error invalid-arguments']);
    } finally {
      await server.close();
    }
  });

  it('refuses to pass a check that would try nothing, before any call', async () => {
    const client = createMockClient(createBagTools());
    const comparison = { products: 'bag-01' };
    for (const [source, options, words] of [
      [client, undefined, 'nothing to check'],
      [client, { comparison: { products: [] } }, 'comparison needs products'],
      [client, { comparison, delivery: { productId: 'p' } }, 'a region'],
      [client, { comparison, records: {} }, 'records needs args'],
      [client, { comparison: { ...comparison, fields: ['colour'] } }, '"colour" needs a type'],
      [createBagTools(), { comparison }, 'createToolClient'],
    ]) {
      expect((await checkClient(source, options).catch((error) => error)).message).to.include(words);
    }
    expect(client.calls).to.eql([]);
  });

  it('agrees with what the core shows, whatever the tools send', async () => {
    const some = (...sound) =>
      fc.oneof({ arbitrary: fc.constantFrom(...sound), weight: 4 }, fc.jsonValue({ maxDepth: 2 }));
    const results = fc.record({
      get_product_specs: fc.record({ price: some({ amount: 1, currency: 'USD' }), weightGrams: some(1, undefined) }),
      get_stock: fc.record({ quantity: some(0, 3, undefined), availability: some('in_stock', undefined) }),
      get_delivery: fc.record(Object.fromEntries(Object.entries(QUOTE).map(([key, value]) => [key, some(value)]))),
    });
    const comparison = { products: 'p', fields: 'price, weightGrams, stock' };
    const property = fc.asyncProperty(results, async (given) => {
      const client = clientOf(given);
      const { cells } = (await compareProducts(comparison, { client })).products[0];
      const { findings } = await checkClient(client, { comparison });
      for (const [key, { reason }] of Object.entries(cells)) {
        const own = findings.find(({ field, message }) => field === key && !message.includes('is ignored'));
        expect(own?.reason).to.equal(reason);
      }
      const { verdict } = await checkDelivery(ORDER, { client });
      const { ok } = await checkClient(client, { delivery: ORDER });
      if (verdict !== 'unavailable') expect(ok).to.equal(verdict === 'on-time');
    });
    await fc.assert(property, { seed: 6, numRuns: 200 });
  });
});
