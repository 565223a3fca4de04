/** Half numbers, which are ranked, and half text. */
export function makeData(productCount, fieldCount) {
  const ids = Array.from({ length: productCount }, (_, index) => `p${index}`);
  const fields = Array.from({ length: fieldCount }, (_, index) => ({
    key: `f${index}`,
    label: `Field ${index}`,
    ...(index % 2 ? { type: 'text' } : { type: 'number', better: 'lower' }),
  }));
  const value = (x, y) => (y % 2 ? `Option ${(x * 7 + y) % 23}` : ((x + 3) * (y + 11) * 37) % 997);
  const result = (id, x) => ({
    name: `Product ${x}`,
    ...Object.fromEntries(fields.map(({ key }, y) => [key, value(x, y)])),
  });
  return { ids, fields, results: Object.fromEntries(ids.map((id, x) => [id, result(id, x)])) };
}
