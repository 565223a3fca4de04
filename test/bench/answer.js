/** Times checkAnswer with text on the largest table: `npm run bench -- answer [<the dist folder of another build>]`. */
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const core = pathToFileURL(resolve(process.argv[2] ?? 'dist', 'entries/core.js'));
const { checkAnswer, compareProducts, createToolClient } = await import(core);

const range = (length) => [...Array(length).keys()];
/** A made-up word for each number. */
const word = (number) =>
  `q${[...number.toString(26)].map((digit) => String.fromCharCode(97 + parseInt(digit, 26))).join('')}x`;

const products = range(100).map((index) => `p${index}`);
const fields = [
  { key: 'weightGrams' },
  ...range(499).map((index) => ({ key: `f${index}`, label: word(index), type: index % 4 ? 'number' : 'text' })),
];
const specs = ({ productId }) => {
  const index = +productId.slice(1);
  const values = fields.map(({ key, type }, place) => [
    key,
    type === 'text' ? `grade ${word(index % 9)}` : 500 + index * 500 + place,
  ]);
  return { name: `Model ${word(1000 + index)}`, ...Object.fromEntries(values) };
};
const snapshot = await compareProducts(
  { products, fields },
  { client: createToolClient({ get_product_specs: specs }) },
);
const { name } = snapshot.products[0];

const TEXTS = { 'one product': `${name} weighs 500 g.`, 'all products': `${name} is the lightest.` };
const rows = Object.entries(TEXTS).map(([about, text]) => {
  const times = range(5).map(() => {
    const started = process.cpuUsage();
    const result = checkAnswer({ version: 1, queryId: snapshot.queryId, claims: [], text }, snapshot);
    if (result.text !== text) throw new Error(`Not supported: ${text}`);
    return Math.round(process.cpuUsage(started).user / 1000);
  });
  return [about, { first: times[0], median: times.sort((a, b) => a - b)[2] }];
});
console.log('Milliseconds of CPU time for checkAnswer on 100 products × 500 fields, by what the text is about:');
console.table(Object.fromEntries(rows));
