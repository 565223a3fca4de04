// The page and the server use the same fields, or they would check an answer against different evidence.

const LAPTOP = { en: { label: 'Laptop', unit: 'in' }, zh: { label: '电脑', unit: '英寸' } };

export const comparedFields = (language) => [
  'price',
  'weightGrams',
  'capacityLiters',
  { key: 'laptopInches', type: 'number', ...LAPTOP[language] },
  'stock',
];
