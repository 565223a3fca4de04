import { expect } from '@open-wc/testing';
import { registerLocale } from '../../../../src/entries/core.ts';
import { comparisonScenarios } from '../../../../src/testing/index.ts';
import { consoleErrors, flush, part, parts, settled, stateOf, textOf } from '../../../helpers/elements.js';
import { bagTable, cell, row, valueTable } from './table.js';

describe('<compare-table> values', () => {
  it('shows "0", and gives a missing value words and its own column', async () => {
    const table = await valueTable({ type: 'text' }, ['0', undefined, 0]);
    expect(row(table, 'v')).to.eql(['0', 'Not provided', '0']);
    expect(parts(table, 'cell').map(({ cellIndex }) => cellIndex)).to.eql([1, 2, 3]);
  });

  it('tells sold out from an absent quantity, and from goods on order', async () => {
    const table = await valueTable({ type: 'stock', path: 'v' }, [0, {}, { availability: 'backorder' }, 1200]);
    expect(row(table, 'v')).to.eql(['Out of stock', 'Not provided', 'On backorder', 'In stock 1,200 available']);
    expect(cell(table, 0, 'v').getAttribute('part')).to.equal('cell zero field-v');
  });

  it("shows money by ISO 4217's minor digits", async () => {
    const prices = [
      [20_000, 'JOD'],
      [1400, 'JPY'],
      [40_000, 'HUF'],
      [1500, 'IQD'],
    ].map(([amount, currency]) => ({ amount, currency }));
    const table = await valueTable({ type: 'money', currency: 'USD' }, [
      ...prices,
      8.2,
      { amount: 500, currency: 'USD', from: true },
    ]);
    expect(row(table, 'v')).to.eql(['JOD 20.000', '¥1,400', 'HUF 400.00', 'IQD 1.500', '$8.20', 'From $5.00']);
  });

  it('never rounds a price, or a small number to nothing', async () => {
    expect(row(await valueTable({ type: 'money', currency: 'USD', digits: 0 }, [8, 8.5]), 'v')).to.eql(['$8', '$8.50']);
    expect(row(await valueTable({ type: 'number', unit: 'g' }, [0.00004, 0.1 + 0.2]), 'v')).to.eql([
      '0.00004 g',
      '0.3 g',
    ]);
  });

  it('shows false, a day, and an instant with its zone', async () => {
    expect(row(await valueTable({ type: 'boolean' }, [false, '1']), 'v')).to.eql(['No', 'Yes']);
    expect(row(await valueTable({ type: 'date' }, ['2026-01-01']), 'v')).to.eql(['Jan 1, 2026']);
    expect(row(await valueTable({ type: 'datetime' }, ['2026-06-15T12:00Z']), 'v')[0]).to.match(
      /2026.*\d:\d\d.* [A-Z]{2,}/,
    );
  });

  it('marks the best in words, and nothing while one value is unknown', async () => {
    const table = await bagTable();
    expect(parts(table, 'best', '[data-best]').map(textOf)).to.eql([
      'CN¥199.00 Lowest price',
      '450 g Lightest',
      '24 L Largest',
    ]);
    expect(parts(await bagTable(comparisonScenarios['specs-fail']), 'best')).to.eql([]);
  });

  it('keeps HTML as text, and drops unsafe links and images', async () => {
    const table = await bagTable({
      ...comparisonScenarios['html-in-text'],
      products: [
        'bag-01',
        { id: 'bag-02', href: 'https://shop.example/2' },
        { id: 'x', image: 'data:text/html,x', href: ' java\nscript:x' },
      ],
    });
    expect(textOf(part(table, 'product'))).to.equal('<img src=x onerror=alert(1)>');
    expect(parts(table, 'name').map((link) => link.getAttribute('href'))).to.eql([
      null,
      'https://shop.example/2',
      null,
    ]);
    expect(table.shadowRoot.querySelectorAll('img')).to.have.length(1);
  });

  it('says what is unknown and blocked in one polite summary', async () => {
    const table = await bagTable({
      ...comparisonScenarios['wrong-plan'],
      faults: comparisonScenarios['specs-fail'].faults,
    });
    expect(textOf(part(table, 'summary'))).to.equal('We couldn’t check 3 details · 4 details can’t be shown');
    expect([...table.shadowRoot.querySelectorAll('[aria-live], [role=status], [role=alert]')]).to.eql([
      part(table, 'summary'),
    ]);
    expect(textOf(table.shadowRoot)).not.to.contain('500');
  });

  describe('languages', () => {
    it('follows the nearest lang as it changes, with no new query', async () => {
      const table = await bagTable(comparisonScenarios['specs-fail']);
      const { queryId } = table.snapshot;
      table.parentNode.lang = 'zh_CN';
      await flush();
      expect(row(table, 'price')).to.eql(['¥299.00', '未知 · 查询失败', '¥199.00']);
      expect([textOf(part(table, 'label')), table.snapshot.queryId]).to.eql(['价格', queryId]);
    });

    it('takes strings, then a registered locale, then English', async () => {
      const table = await valueTable({ type: 'number' }, [1234.5, null], {
        lang: 'de-AT',
        strings: '{"reason.missing":"k. A."}',
      });
      registerLocale('de', {
        'reason.missing': 'Fehlt',
        'compare.missing': ({ count }) => `${count} fehlt`,
      });
      await flush();
      expect(row(table, 'v')[1]).to.equal('k. A.');
      expect(row(table, 'v')[0]).to.match(/^1.234,5$/);
      expect(textOf(part(table, 'summary'))).to.equal('1 fehlt');
      expect(textOf(part(table, 'switch'))).to.equal('Differences only');
    });
  });

  describe('bad input', () => {
    for (const [properties, state, cause] of [
      [{ fields: '[{"key": price}]' }, 'unknown/invalid-arguments', /fields is not valid JSON/],
      [{ fields: [{ key: 'a', type: 'stars' }] }, 'unknown/invalid-arguments', /type.*stars/],
      [{ products: Array.from({ length: 101 }, (_, index) => index) }, 'unknown/too-large', /limit of 100/],
    ]) {
      it(`says ${cause} on the page and in the console, and stays usable`, async () => {
        let table;
        const errors = await consoleErrors(async () => (table = await bagTable(properties)));
        expect(errors).to.have.length(1);
        expect(errors[0]).to.match(cause);
        expect(textOf(part(table, 'status'))).to.match(cause);
        expect([stateOf(part(table, 'status')), part(table, 'scroller')]).to.eql([state, null]);
        await settled(Object.assign(table, { products: 'bag-02', fields: null }));
        expect(row(table, 'weightGrams')).to.eql(['780 g']);
      });
    }

    it('still shows the products beside a plan that is no list', async () => {
      let table;
      await consoleErrors(async () => (table = await bagTable({ plan: 'Sure! Here is' })));
      expect(textOf(part(table, 'status'))).to.contain('plan: expected a JSON list');
      expect(row(table, 'price')).to.eql(Array(3).fill('Blocked · Not requested'));
    });
  });
});

describe('<compare-table> rankings', () => {
  const eur = (amount, unit, per = 'kg') => ({ amount, currency: 'EUR', unitPrice: unit && { amount: unit, per } });
  const PRICE = { key: 'price', path: 'v', type: 'money', better: 'lower' };
  const RATING = { type: 'rating', better: 'higher' };
  const stars = (value, count) => ({ value, count });
  const badges = (table) => parts(table, 'cell').map((td) => td.querySelector('[part=badge]')?.textContent);

  for (const [field, values, expected] of [
    [PRICE, [eur(600, 2400), eur(1500, 1500)], [undefined, 'Lowest unit price']],
    [PRICE, [eur(600, 2400), eur(1500)], ['Lowest price', undefined]],
    [PRICE, [eur(600, 2400), eur(1500, 1500, 'l')], ['Lowest price', undefined]],
    [{ type: 'number', unit: 'g', better: 'lower' }, [4, 2], [undefined, 'Lowest']],
    [{ key: 'weightGrams', path: 'v', better: 'higher' }, [4, 2], ['Highest', undefined]],
    [{ type: 'date', better: 'lower' }, ['2026-11-09', '2026-11-10'], ['Earliest', undefined]],
    [{ type: 'rating', better: 'higher' }, [4, 5], [undefined, 'Top rated']],
    [RATING, [stars(5, 1), stars(4.8, 300), stars(5, 12)], ['Top rated, few reviews', undefined, 'Top rated']],
    [RATING, [stars(5, 2), stars(4, 3)], ['Top rated', undefined]],
  ]) {
    it(`says ${expected.find(Boolean)} of ${JSON.stringify(values)}`, async () => {
      expect(badges(await valueTable(field, values))).to.eql(expected);
    });
  }

  it('takes a host’s one word for all of them', async () => {
    const table = await bagTable({ strings: { 'compare.best': 'Top' } });
    expect(parts(table, 'badge').map(textOf)).to.eql(['Top', 'Top', 'Top']);
  });
});
