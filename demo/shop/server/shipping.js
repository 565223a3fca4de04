import { createShippingRulesClient } from 'grounded-elements/sources/shipping-rules';

const rules = createShippingRulesClient({
  timeZone: 'Asia/Shanghai',
  country: 'CN',
  cutoff: { default: '16:00', sat: '12:00' },
  workingDays: ['mon', 'tue', 'wed', 'thu', 'fri', 'sat'],
  regions: [
    { match: ['20*', '21*', '31*'], transitDays: 1 },
    { match: ['10*', '30*', '51*', '61*'], transitDays: [2, 3] },
  ],
});

export const getDelivery = (region) => rules.call('get_delivery', { region });
