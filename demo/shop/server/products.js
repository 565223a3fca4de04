import { ToolError } from 'grounded-elements/core';

const toProduct = (row, language) => ({
  productId: row.id,
  name: row[`name_${language}`],
  image: `/images/${row.id}.svg`,
  price: { amount: row.price_fen, currency: 'CNY' },
  weightGrams: row.weight_grams,
  capacityLiters: row.capacity_liters,
  laptopInches: row.laptop_inches,
  notApplicable: row.laptop_inches === null ? ['laptopInches'] : [],
});

export const listProducts = ({ db, language }) =>
  db
    .prepare('SELECT * FROM products ORDER BY rowid')
    .all()
    .map((row) => toProduct(row, language));

export function getProduct(productId, { db, language }) {
  const row = db.prepare('SELECT * FROM products WHERE id = ?').get(productId);
  if (!row) throw new ToolError('not-found', 'There is no such product');
  return toProduct(row, language);
}

/** A product with no row in `stock` has a quantity of `null`, which is unknown and not zero. */
export function getStock(productId, caller) {
  getProduct(productId, caller);
  const quantity = caller.db.prepare('SELECT quantity FROM stock WHERE product_id = ?').pluck().get(productId);
  return { productId, quantity: quantity ?? null };
}
