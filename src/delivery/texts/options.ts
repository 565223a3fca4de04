import { commonMessages } from '../../base/texts/common.js';
import { productTexts } from './product.js';

/** These load with a cart, or with a result's options. */
export const optionTexts = {
  en: {
    'delivery.pickup': 'Ready for pickup {date}',
    'delivery.options': 'Delivery options',
    'delivery.free': 'Free',
    'delivery.pickup-only': 'Pickup only',
    'delivery.free-over': 'Free over {price}',
    'delivery.passed-over': 'The option that you chose before is not offered here.',
    'delivery.no-method-for': 'Not offered for {name}',
    'delivery.line': '{name}: {status}',
    'delivery.last-line': 'Last to arrive: {name}',
    'delivery.item': '{name} × {count}',
    'delivery.more': '{count} more',
    'delivery.empty': 'Your cart is empty',
    'delivery.cart': 'Your cart',
    'delivery.rate': 'Shipping',
    'delivery.unnamed': 'Item {number}',
    'reason.cart-refused': 'This cart cannot be ordered as it is',
    'reason.no-common-method': 'These items have no delivery option in common',
  },
  zh: {
    'delivery.pickup': '预计{date}可自提',
    'delivery.options': '配送方式',
    'delivery.free': '免费',
    'delivery.pickup-only': '仅限自提',
    'delivery.free-over': '满 {price} 免运费',
    'delivery.passed-over': '你之前选择的配送方式在此不可用。',
    'delivery.no-method-for': '{name}不支持此配送方式',
    'delivery.line': '{name}：{status}',
    'delivery.last-line': '最晚送达：{name}',
    'delivery.item': '{name} × {count}',
    'delivery.more': '另 {count} 种商品',
    'delivery.empty': '购物车是空的',
    'delivery.cart': '购物车',
    'delivery.rate': '运费',
    'delivery.unnamed': '商品 {number}',
    'reason.cart-refused': '购物车中的商品目前无法下单',
    'reason.no-common-method': '这些商品没有共同的配送方式',
  },
};

/** All that such a check may say. */
export const texts = [productTexts, optionTexts, commonMessages];
