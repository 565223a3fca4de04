/** These load with a result's options. */
export const optionTexts = {
  en: {
    'delivery.pickup': 'Ready for pickup {date}',
    'delivery.options': 'Delivery options',
    'delivery.free': 'Free',
    'delivery.pickup-only': 'Pickup only',
    'delivery.free-over': 'Free over {price}',
    'delivery.passed-over': 'The option that you chose before is not offered here.',
  },
  zh: {
    'delivery.pickup': '预计{date}可自提',
    'delivery.options': '配送方式',
    'delivery.free': '免费',
    'delivery.pickup-only': '仅限自提',
    'delivery.free-over': '满 {price} 免运费',
    'delivery.passed-over': '您之前选择的配送方式在此不可用。',
  },
};
