import { expect, fixture, html } from '@open-wc/testing';
import '../../../../src/entries/define/record-lookup.ts';
import { comparisonScenarios, createManualClient, createMockClient } from '../../../../src/testing/index.ts';
import {
  consoleErrors,
  createClock,
  expectAccessible,
  flush,
  part,
  parts,
  settled,
  textOf,
} from '../../../helpers/elements.js';
import { shopTable, shopTools } from './shop.js';
import { bagTable, cell, fieldsShown, row, valueTable } from './table.js';

/** A settled record list with one field `v`, and a record for each value. */
async function valueList(field, values, properties) {
  const rows = values.map((v, id) => ({ id, v }));
  const parent = await fixture(html`<div></div>`);
  const list = Object.assign(document.createElement('record-lookup'), {
    args: {},
    fields: [{ key: 'v', label: 'Value', ...field }],
    toolClient: { call: () => ({ recordIds: rows.map(({ id }) => id), rows }) },
    ...properties,
  });
  return settled(parent.appendChild(list));
}

const TONES = ['success', 'warning', 'danger', 'info', 'neutral'];
const GRADE = { type: 'choice', options: TONES.map((tone) => ({ value: tone, label: `Is ${tone}`, tone })) };
const SALE = { amount: 2900, currency: 'USD', was: 3900, tax: 'excluded', per: 'kg' };
const STOCK = { type: 'stock', path: 'v' };

/** Each row: a field, a value, and its words in English and Chinese. */
const VALUES = [
  [{ type: 'money' }, SALE, '$29.00/kg Was $39.00 excl. tax', 'US$29.00/kg 原价 US$39.00 不含税'],
  [{ type: 'rating' }, { value: 88, max: 100, count: 12 }, '88 out of 100 12 reviews', '88/100 分 12 条评价'],
  [{ type: 'list' }, ['Red', '<b>'], 'Red, <b>', 'Red、<b>'],
  [GRADE, 'info', 'Is info', 'Is info'],
  [{ type: 'number', unit: 'g' }, 11_400, '11.4 kg', /^11\.4\s?(kg|千克|公斤)$/],
  [STOCK, { availability: 'in_stock', low: true }, 'Few left', '库存紧张'],
  [STOCK, { quantity: 9, minOrder: 6 }, 'In stock 9 available Minimum order 6', '有货 库存 9 件 6 件起订'],
  [STOCK, { quantity: 9, purchasable: false }, 'Not for sale', '暂不销售'],
];

for (const [tag, show, owner] of [
  ['compare-table', valueTable, 'productId'],
  ['record-lookup', valueList, 'recordId'],
]) {
  describe(`<${tag}> with a shop’s values`, () => {
    for (const [field, value, en, zh] of VALUES) {
      it(`shows “${en}”, and in Chinese`, async () => {
        expect(row(await show(field, [value]), 'v')).to.eql([en]);
        const [words] = row(await show(field, [value], { lang: 'zh-CN' }), 'v');
        expect(zh.test?.(words) ?? words).to.equal(zh.test ? true : zh);
      });
    }

    it('strikes the earlier price alone, and fills the stars by the share of the scale', async () => {
      expect(textOf((await show({ type: 'money' }, [SALE])).shadowRoot.querySelector('s'))).to.equal('$39.00');
      const stars = part(await show({ type: 'rating' }, [{ value: 6, max: 10 }]), 'stars');
      expect(parseFloat(getComputedStyle(stars, '::after').width) / stars.offsetWidth).to.be.closeTo(0.6, 0.02);
    });

    it('gives each tone a colour of its own that passes axe', async () => {
      const element = await show(GRADE, TONES);
      const colours = TONES.map((tone) => getComputedStyle(part(element, `tone-${tone}`)).color);
      expect(new Set(colours).size).to.equal(5);
      await expectAccessible(element);
    });

    it('names a part after each field', async () => {
      const element = await show({ key: 'Max. load\tin kg', path: 'v', type: 'number' }, [1]);
      expect([...part(element, 'cell').part]).to.eql(['cell', 'known', 'field-Max.-load-in-kg']);
    });

    it('lets renderCell draw known cells as text, a node or a template, and no unknown one', async () => {
      const node = Object.assign(document.createElement('em'), { textContent: 'node' });
      const places = [];
      const renderCell = ({ value }, place) => {
        places.push([place[owner], place.field.key]);
        return ['<i>text</i>', node, html`<b>template</b>`, undefined, 0][value];
      };
      const element = await show({ type: 'number' }, [0, 1, 2, 3, 4, null], { renderCell });
      expect(row(element, 'v').slice(0, 5)).to.eql(['<i>text</i>', 'node', 'template', '3', '0']);
      expect(row(element, 'v')[5]).to.contain('Not provided');
      element.caption = 'No cell changes';
      await flush();
      expect(places.sort()).to.eql([...'01234'].map((id) => [id, 'v']));
      element.renderCell = null;
      await flush();
      expect(row(element, 'v')[0]).to.equal('0');
    });

    it('shows its own value where renderCell throws', async () => {
      let element;
      const renderCell = (known) => known.no.such;
      const errors = await consoleErrors(async () => (element = await show({ type: 'number' }, [7], { renderCell })));
      expect(row(element, 'v')).to.eql(['7']);
      expect(errors[0]).to.contain('renderCell: TypeError');
    });
  });
}

describe('<compare-table> for a shopper', () => {
  const summary = (table) => textOf(part(table, 'summary'));

  it('withdraws what renderCell drew when the value expires, and draws the next one', async () => {
    const clock = createClock();
    const toolClient = createManualClient();
    const renderCell = ({ value }) => html`<b>${value.quantity} left</b>`;
    const table = await bagTable({ products: 'a', fields: 'stock', manual: true, toolClient, clock, renderCell });
    const answer = async (quantity) => {
      table.refresh();
      await flush();
      toolClient.calls.at(-1).resolve({ quantity });
      return row(await settled(table), 'stock');
    };
    expect(await answer(3)).to.eql(['3 left']);
    await clock.jump(301_000);
    expect(row(table, 'stock')).to.eql(['Unknown · Out of date']);
    expect(await answer(0)).to.eql(['0 left']);
  });

  it('says No for an attribute that is false, also beside one in words', async () => {
    const toolClient = {
      call: (_, { productId }) => ({ attributes: { Lid: productId === 'a' ? false : 'Optional' } }),
    };
    expect(row(await valueTable({}, [], { products: 'a, b', fields: '*', toolClient }), 'Lid')).to.eql([
      'No',
      'Optional',
    ]);
  });

  it('only adds rows below as the replies for * arrive, in whatever order', async () => {
    const toolClient = createManualClient();
    const table = await shopTable({ toolClient, manual: true });
    table.refresh();
    await flush();
    let before = fieldsShown(table);
    for (const call of [...toolClient.calls].reverse()) {
      call.resolve(shopTools[call.name](call.args));
      await flush();
      expect(fieldsShown(table).slice(0, before.length)).to.eql(before);
      before = fieldsShown(table);
    }
    expect(before).to.eql(['price', 'stock', 'Size', 'Colour', 'Dishwasher safe']);
    expect(row(table, 'Colour')).to.eql(['Not provided', 'Red', 'Not provided']);
  });

  it('says little when all is known, names no source, and tells a failure from a gap', async () => {
    const table = await bagTable();
    expect(summary(table)).to.equal('All details checked');
    expect(table.shadowRoot.innerHTML).not.to.contain('catalogue/');
    const failed = await bagTable(comparisonScenarios['stock-fails-beside-zero']);
    expect(summary(failed)).to.equal('We couldn’t check 1 detail');
    expect(summary(await shopTable())).to.equal('5 details aren’t listed');
    expect(summary(await shopTable({ lang: 'zh' }))).to.equal('有 5 项信息商家未注明');
  });

  it('highlights where known values differ, and not where one is merely unknown', async () => {
    const table = await shopTable({ products: 'tee:s, cap', switches: 'highlight' });
    expect(parts(table, 'differs')).to.eql([]);
    part(table, 'switch').click();
    await flush();
    expect(parts(table, 'differs').map(({ dataset }) => dataset.field)).to.eql(Array(3).fill('price'));
    expect(textOf(part(table, 'differs'))).to.equal('Price (differs)');
    await expectAccessible(table);
  });

  it('hides a row that no product has, but not one whose call failed', async () => {
    const fields = ['price', { key: 'colour', type: 'text' }, { key: 'eco', type: 'text', tool: 'get_eco' }];
    const toolClient = createMockClient({ ...shopTools, get_eco: () => Promise.reject(new Error()) });
    const table = await shopTable({ fields, toolClient, buyable: false, hideEmpty: true });
    expect(fieldsShown(table)).to.eql(['price', 'eco']);
    expect(summary(table)).to.equal('We couldn’t check 3 details · 1 empty detail is hidden');
    table.hideEmpty = false;
    await flush();
    expect(textOf(cell(table, 'cap', 'colour'))).to.equal('Not provided');
  });

  it('offers just the switches that are listed', async () => {
    const table = await bagTable();
    for (const [switches, labels] of [
      [' Empty,highlight  differences', ['Hide empty details', 'Highlight differences', 'Differences only']],
      [['sources'], ['Where is this from?']],
      ['none', []],
      ['', []],
      [null, ['Differences only', 'Where is this from?']],
    ]) {
      table.switches = switches;
      await flush();
      expect(parts(table, 'switch').map(textOf)).to.eql(labels);
    }
  });
});
