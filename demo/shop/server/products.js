import { ToolError } from 'grounded-elements/core';

const imageOf = ({ id }) => `/images/${id}.svg`;

const toProduct = (row, language) => ({
  productId: row.id,
  name: row[`name_${language}`],
  image: imageOf(row),
  price: { amount: row.price_fen, currency: 'CNY' },
  weightGrams: row.weight_grams,
  capacityLiters: row.capacity_liters,
  laptopInches: row.laptop_inches,
  notApplicable: row.laptop_inches === null ? ['laptopInches'] : [],
});

/** The catalogue, with no figures: those come from the tools. `words` are what a shopper may call a product. */
export const listProducts = ({ db, language }) =>
  db
    .prepare('SELECT * FROM products ORDER BY rowid')
    .all()
    .map((row) => ({
      id: row.id,
      name: row[`name_${language}`],
      image: imageOf(row),
      words: [row.name_en, row.name_zh, row.id],
    }));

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
