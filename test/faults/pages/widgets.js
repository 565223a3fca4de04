import { comparison } from '../kinds/comparison.js';
import { custom } from '../kinds/custom.js';
import { delivery } from '../kinds/delivery.js';
import { records } from '../kinds/records.js';
import { serialOfDate } from './shop.js';

const FIELDS = ['price', 'weightGrams', 'stock'];
const MAX_AGES = { price: 3_600_000, weightGrams: Infinity, stock: 300_000 };

/** The figures in a product's or a record's cells. `toolOf` names the tool that each field must come from. */
const figuresIn = (cells, toolOf, args) =>
  FIELDS.map((key) => {
    const { value } = cells[key];
    return {
      what: key,
      serial: value?.amount ?? value?.quantity ?? value,
      name: toolOf(key),
      args,
      maxAge: MAX_AGES[key],
    };
  });

const table = (inputsFor) => ({
  kind: comparison,
  inputsFor: (id) => ({ products: inputsFor(id), fields: FIELDS }),
  figures: ({ products }) =>
    products.flatMap(({ id, cells }) =>
      figuresIn(cells, (key) => (key === 'stock' ? 'get_stock' : 'get_product_specs'), { productId: id }),
    ),
});

/**
 * The widgets of a page. `inputsFor(id)` are a widget's inputs once the user has picked that product. `figures` lists
 * each place in a snapshot that can show a result: the `serial` that it shows, if any, and what that must be a result of.
 */
export const WIDGETS = [
  table((id) => ['a', id]),
  { ...table((id) => [id, 'b', 'c']), isNested: true },
  {
    kind: delivery,
    isNested: true,
    inputsFor: (productId) => ({ productId, region: 'North', deliverBy: 'any', timeZone: 'Asia/Shanghai' }),
    figures({ productId, evidence, earliestDate }) {
      const base = { args: { productId }, maxAge: 300_000 };
      return [
        { ...base, what: 'stock', name: 'get_stock', serial: evidence[0].value?.quantity },
        { ...base, what: 'date', name: 'get_delivery', serial: earliestDate && serialOfDate(earliestDate) },
      ];
    },
  },
  {
    kind: records,
    inputsFor: (customer) => ({ args: { customer }, fields: FIELDS }),
    figures: ({ rows }, { args }) => rows.flatMap(({ cells }) => figuresIn(cells, () => 'lookup_records', args)),
  },
  {
    kind: custom,
    inputsFor: (productId) => ({ productId }),
    figures: (snapshot, args) =>
      ['points', 'stock'].map((what) => {
        const serial = typeof snapshot[what] === 'number' ? snapshot[what] : undefined;
        return { what, serial, name: `get_${what}`, args, maxAge: 60_000 };
      }),
  },
];

/** The table of a chat's turn, which shows the products that the agent asked about. */
export const CHAT_TABLE = { ...table(() => ['a', 'b']), label: 'the chat' };

/** The calls that a server or an agent may have made for the page. */
export const STORED_CALLS = [
  { name: 'get_stock', args: { productId: 'a' } },
  { name: 'get_product_specs', args: { productId: 'a' } },
  { name: 'get_product_specs', args: { productId: 'b' } },
  { name: 'get_delivery', args: { productId: 'a', region: 'North', quantity: 1 } },
  { name: 'lookup_records', args: { customer: 'a' } },
  { name: 'get_points', args: { productId: 'a' } },
];
