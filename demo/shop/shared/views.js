// The page and the server must ask the same questions of a run, or they would check an answer against different evidence.

export const DELIVER_BY = 'any';

const LAPTOP = { en: { label: 'Laptop', unit: 'in' }, zh: { label: '电脑', unit: '英寸' } };

export const comparedFields = (language) => [
  'price',
  'weightGrams',
  'capacityLiters',
  { key: 'laptopInches', type: 'number', ...LAPTOP[language] },
  'stock',
];

/** The part of the page that an agent's call is for: `comparison`, `delivery`, `records` or none. */
export function viewOf({ name, args }) {
  if (name === 'lookup_records') return 'records';
  if (name === 'get_delivery' || (name === 'get_stock' && args?.region)) return 'delivery';
  if (name === 'get_product_specs' || name === 'get_stock') return 'comparison';
}
