/** The labels of the fields that a key alone stands for. */
export const fieldMessages = {
  en: {
    'field.price': 'Price',
    'field.weightGrams': 'Weight',
    'field.capacityLiters': 'Capacity',
    'field.reviews': 'Customer rating',
    'field.stock': 'Stock',
  },
  zh: {
    'field.price': '价格',
    'field.weightGrams': '重量',
    'field.capacityLiters': '容量',
    'field.reviews': '用户评分',
    'field.stock': '库存',
  },
};
