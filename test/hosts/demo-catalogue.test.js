import { expect } from 'chai';
import { describeCatalogue } from '../../demo/app/compare/catalogue/columns.js';
import { parseCatalogue } from '../../demo/app/compare/catalogue/read.js';

const describeText = (text) => describeCatalogue(parseCatalogue(text)[0].products, 500);
const columnsOf = (text) => Object.fromEntries(describeText(text).columns.map(({ path, values }) => [path, values]));

describe('the demo’s catalogue loader', () => {
  const TEAS = { name: ['Green', 'Black, smoked'], grams: ['50', '125'] };
  const csv = 'name,grams\nGreen,50\n"Black, smoked",125\n';
  const teas = TEAS.name.map((name, index) => ({ name, grams: Number(TEAS.grams[index]) }));
  const json = JSON.stringify;

  for (const [shape, text] of Object.entries({
    commas: csv,
    semicolons: 'name;grams\r\nGreen;50\r\nBlack, smoked;125',
    tabs: 'name\tgrams\rGreen\t50\rBlack, smoked\t125',
    bars: 'name | grams\nGreen | 50\nBlack, smoked | 125',
    'a separator that Excel names': 'sep=;\nname;grams\nGreen;50\nBlack, smoked;125',
    'titles and empty rows': `Tea list\nPrinted on Monday,\n,\n\n${csv.replace('50\n', '50\n,\n\n')}`,
    'a repeated heading and a total': `${csv.replace('50\n', '50\nname,grams\n')}Total,175`,
    'guarded figures': csv.replace('50', '"=""50"""').replace('125', "'125"),
    'a list deep in a reply': json({ code: 0, data: { total: 2, list: teas } }),
    'two lists': json({ categories: [{ name: 'Tea' }, { name: 'Cups' }, { name: 'Pots' }], products: teas }),
    'GraphQL’s edges': json({ data: { products: { edges: teas.map((node) => ({ node })) } } }),
    'a sheet’s rows': json({ values: [Object.keys(TEAS), ...teas.map(Object.values)] }),
    'JSON Lines in a code fence': `\`\`\`json\n${teas.map((tea) => json(tea)).join('\n')}\n\`\`\`\n`,
  })) {
    it(`reads ${shape}`, () => expect(columnsOf(text)).to.eql(TEAS));
  }

  it('keeps the keys of a catalogue that is keyed by SKU', () => {
    expect(columnsOf(json({ 'T-1': teas[0], 'T-2': teas[1] }))).to.eql({ id: ['T-1', 'T-2'], ...TEAS });
  });

  it('puts a row of units into the headings', () => {
    expect(columnsOf('name,net\n,[g]\nGreen,50')).to.eql({ name: ['Green'], 'net (g)': ['50'] });
  });

  it('lists the values of a product’s variants', () => {
    const variants = [{ size: 'S' }, { size: 'M' }];
    expect(columnsOf(json({ title: 'Tee', variants }))).to.eql({ title: ['Tee'], 'variants.size': ['S, M'] });
    const exported = 'Handle,Title,Option1 Name,Option1 Value\ntee,Tee,Size,S\ntee,,,M\ncap,Cap,Title,Default Title';
    expect(columnsOf(exported)).to.eql({ Handle: ['tee', 'cap'], Title: ['Tee', 'Cap'], Size: ['S, M', undefined] });
  });

  it('reads prices whatever the case of their currency, and leaves one with no amount empty', () => {
    const products = [29, 45.5, null].map((amount) => ({ name: 'Tea', price: { amount, currency: ' usd' } }));
    expect(describeText(json(products)).chosen).to.eql([
      { path: 'price', type: 'money', values: ['29 USD', '45.5 USD', undefined] },
    ]);
  });

  for (const [text, cause] of [
    ['', 'no products'],
    ['name,grams\n', 'no products'],
    ['{ "products": [] }', 'no products'],
    ['Green,50\nBlack,125', 'Row 1 looks like a product'],
    ['name,grams\nGreen,50\nBlack, smoked,125', 'Row 3 has more cells'],
    ['name,grams\n"Green,50\nBlack,125', 'Row 2 has a quotation mark'],
    ['[{ "name": "Green" }, 5]', 'Product 2 is not an object'],
    ['PK\u0003\u0004', 'workbook'],
  ]) {
    it(`says “${cause}” of ${json(text)}`, () => expect(() => describeText(text)).to.throw(cause));
  }
});
