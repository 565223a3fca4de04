/** The words for stock. */
export const stockMessages = {
  en: {
    'stock.in_stock': 'In stock',
    'stock.out_of_stock': 'Out of stock',
    'stock.backorder': 'On backorder',
    'stock.preorder': 'Pre-order',
    'stock.count': '{count} available',
    'stock.low': 'Few left',
    'stock.not-for-sale': 'Not for sale',
    'stock.at-least': 'At least {count} available',
    'stock.min-order': 'Minimum order {count}',
    'stock.available-from': 'Available from {date}',
  },
  zh: {
    'stock.in_stock': '有货',
    'stock.out_of_stock': '缺货',
    'stock.backorder': '缺货可订',
    'stock.preorder': '预售',
    'stock.count': '库存 {count} 件',
    'stock.low': '库存紧张',
    'stock.not-for-sale': '暂不销售',
    'stock.at-least': '库存至少 {count} 件',
    'stock.min-order': '{count} 件起订',
    'stock.available-from': '{date}起有货',
  },
};
