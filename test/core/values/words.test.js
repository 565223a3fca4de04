import { expect } from 'chai';
import { readCell } from '../../../src/core/values/read-cell.ts';
import '../../../src/core/values/rare-types.ts';
import { readFields } from '../../../src/core/values/fields.ts';
import { claimedValues } from '../../../src/checking/elements/checked-answer/words.ts';
import { fieldLabel, formatValue, valueNotes } from '../../../src/base/wording/format.ts';
import { createWording } from '../../../src/base/wording/wording.ts';

const usd = (amount, more) => ({ amount, currency: 'USD', ...more });
const fieldOf = (settings) => readFields([{ key: 'v', path: 'v', ...settings }])[0];
const cellOf = (field, v) => readCell({ v }, field, expect.fail);

function words(settings, raw, lang) {
  const field = fieldOf(settings);
  const { value } = cellOf(field, raw);
  const wording = createWording({}, lang);
  return [formatValue(value, field, wording), ...valueNotes(value, field, wording).map(({ text }) => text)].join(' | ');
}

describe('a value in words', () => {
  const [grams, stock] = [{ type: 'number', unit: 'g' }, { type: 'stock' }];
  for (const [settings, raw, expected] of [
    [grams, 9999, { en: '9,999 g' }],
    [grams, 11_400, { en: '11.4 kg', de: '11,4 kg', ru: '11,4 кг' }],
    [grams, '1 lb', { en: '453.6 g' }],
    [grams, '25 lb', { en: '11.34 kg' }],
    [{ ...grams, digits: 0 }, 11_400, { en: '11,400 g' }],
    [{ type: 'number', unit: 'L' }, 0.05, { en: '50 mL', zh: '50毫升' }],
    [{ type: 'number', unit: 'kg' }, 0, { en: '0 kg' }],
    [{ type: 'number', unit: 't' }, 20_000, { en: '20,000 t' }],
    [{ type: 'number', unit: 'lb' }, 20_000, { en: '20,000 lb' }],
    [{ type: 'number', unit: 'mAh' }, 20_000, { en: '20,000 mAh' }],
    [{ type: 'number', grouping: false }, 2024, { en: '2024' }],
    [
      { type: 'money' },
      usd(79, { from: true, per: 'lb', was: 99, tax: 'excluded' }),
      { en: 'From $0.79/lb | Was $0.99 | excl. tax', zh: 'US$0.79/lb 起 | 原价 US$0.99 | 不含税' },
    ],
    [
      { type: 'rating' },
      { value: 14 / 3, count: 1200 },
      { en: '4.67 out of 5 | 1,200 reviews', zh: '4.67/5 分 | 1,200 条评价' },
    ],
    [{ type: 'rating' }, { value: 88, max: 100, count: 1 }, { en: '88 out of 100 | 1 review' }],
    [{ type: 'list' }, ['Red', 'Blue'], { en: 'Red, Blue', zh: 'Red、Blue' }],
    [{ type: 'choice', options: [{ value: 1, label: 'Open' }] }, '1', { en: 'Open' }],
    [stock, { quantity: 2, low: true }, { en: 'Few left | 2 available', zh: '库存紧张 | 库存 2 件' }],
    [stock, { quantity: 0, low: true, minOrder: 6 }, { en: 'Out of stock' }],
    [stock, { atLeast: 10, minOrder: 6 }, { en: 'In stock | At least 10 available | Minimum order 6' }],
    [stock, { quantity: 9, purchasable: false }, { en: 'Not for sale', zh: '暂不销售' }],
    [
      stock,
      { availability: 'preorder', availableFrom: '2026-12-01' },
      { en: 'Pre-order | Available from Dec 1, 2026' },
    ],
  ]) {
    it(`gives ${expected.en}`, () => {
      for (const [lang, text] of Object.entries(expected)) expect(words(settings, raw, lang)).to.equal(text);
    });
  }

  it('does not label a host’s own count of reviews as a rating', () => {
    const fields = [readFields('reviews')[0], fieldOf({ key: 'reviews', type: 'number' })];
    expect(fields.map((field) => fieldLabel(field, createWording({}, 'en')))).to.eql(['Customer rating', 'reviews']);
  });
});

describe('the values in a claim', () => {
  function claimed(kind, settings, ...raws) {
    const field = fieldOf(settings);
    const products = raws.map((raw) => ({ cells: { v: cellOf(field, raw) } }));
    return claimedValues(kind, { field, products }, createWording({}, 'en'));
  }

  it('have the digits that tell them apart', () => {
    expect(claimed('lower', { type: 'number', unit: 'g' }, '1 lb', 453.6)).to.eql(['453.5924 g', '453.6000 g']);
    expect(claimed('lower', { type: 'rating' }, 4.666, 4.67)[0]).to.equal('4.6660 out of 5');
  });

  it('do not give one product’s was-price to both', () => {
    const prices = [usd(100, { was: 200, tax: 'included' }), usd(100, { tax: 'included' })];
    expect(claimed('same', { type: 'money' }, ...prices)[0]).to.equal('$1.00 · incl. tax');
    expect(claimed('value', { type: 'money' }, prices[0])).to.eql(['$1.00 · Was $2.00 · incl. tax']);
  });
});
