import { expect } from 'chai';
import { describeCatalogue } from '../../demo/app/compare/catalogue/columns.js';
import { toComparison } from '../../demo/app/compare/catalogue/comparison.js';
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
    const [{ type, values }] = describeText(json(products)).chosen;
    expect([type, values]).to.eql(['money', ['29 USD', '45.5 USD', undefined]]);
  });

  /** The field that the table gets for a column, with its values. */
  function fieldOf(text, path, type) {
    const catalogue = describeText(text);
    const column = catalogue.columns.find((each) => each.path === path);
    const chosen = [{ ...column, type: type ?? column.type }];
    const { fields, products, tools } = toComparison({ ...catalogue, chosen, currency: 'USD' });
    return { ...fields[0], values: products.map(({ id }) => tools.read_file({ productId: id }).field0) };
  }

  for (const [figures, mark] of [
    ['89,90 €;1,250', ','],
    ['0,125;7', ','],
    ['1.299.000;7', ','],
    ['9,5 €;1.10', ','],
    ['1,299.00;1,250', '.'],
    ['38,40;2.5', '.'],
  ]) {
    it(`starts with the decimal mark “${mark}” for ${figures}`, () => {
      expect(describeText(`Name;A;B\nBag;${figures}`).mark).to.equal(mark);
    });
  }

  it('reads prices with a decimal comma, ranks the lowest first, and leaves a figure with a point as written', () => {
    const text = 'Name;Preis;Norm\nA;89,90 €;1.125\nB;1.299,00 €;2\nC;9,5 €;3';
    const { type, better, values } = fieldOf(text, 'Preis');
    expect([type, better, ...values.map(({ amount }) => amount)]).to.eql(['money', 'lower', 8990, 129900, 950]);
    expect(fieldOf(text, 'Norm').type).to.equal('text');
  });

  it('counts in each currency’s minor units, and neither rounds a price nor guesses at its dot', () => {
    const prices = ['8.20 USD', '500 JPY', '1.250 KWD', '990 HUF', '250.000 VND', '0.125 USD', 'on request'];
    const { values } = fieldOf(`Name;Price\n${prices.map((price) => `A;${price}`).join('\n')}`, 'Price', 'money');
    expect(values.map(({ amount }) => amount)).to.eql([820, 500, 1250, 99000, ...Array(3).fill('unreadable')]);
  });

  describe('with a Shopify export', () => {
    const text = [
      'Handle,Title,Vendor,Published,Option1 Name,Option1 Value,Variant Grams,Variant Inventory Tracker,' +
        'Variant Inventory Qty,Variant Inventory Policy,Variant Price,Image Position,Cost per item',
      'tee,Tee,Acme,TRUE,Size,S,200,shopify,7,deny,21.00,1,4.00',
      'tee,,,,,M,220,shopify,7,deny,19.00,,4.00',
      'tee,,,,,,,,,,,2,',
      'mug,Mug,Acme,TRUE,Title,Default Title,300,,0,deny,12.00,1,2.00',
      'cap,Cap,Acme,TRUE,Title,Default Title,90,shopify,0,continue,15.00,1,3.00',
      'pin,Pin,Acme,TRUE,Title,Default Title,5,shopify,-2,deny,3.00,1,1.00',
      'bag,Bag,Acme,TRUE,Size,S,400,shopify,0,deny,30.00,1,9.00',
      'bag,,,,,M,400,,,deny,30.00,,9.00',
    ].join('\n');

    it('starts with what a shopper compares', () => {
      const paths = describeText(text).chosen.map(({ path }) => path);
      expect(paths).to.eql(['Vendor', 'Variant Grams', 'Variant Inventory Qty', 'Variant Price', 'Size']);
    });

    it('gives a from-price where variants differ', () => {
      const { values } = fieldOf(text, 'Variant Price', 'money');
      expect(values[0]).to.eql({ amount: 1900, currency: 'USD', from: true });
      expect(values[4]).to.eql({ amount: 3000, currency: 'USD', from: false });
    });

    it('sums counts, and calls nothing sold out that is untracked or still sold', () => {
      expect(fieldOf(text, 'Variant Inventory Qty').values).to.eql([14, undefined, 'backorder', '0', undefined]);
    });

    it('keeps a column as text where variants have several numbers', () => {
      expect(fieldOf(text, 'Variant Grams', 'number').type).to.equal('text');
    });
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
