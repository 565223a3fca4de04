import { createBagTools } from 'grounded-elements/testing';
import { language, say } from '../language.js';

const claim = (kind, productId, field, otherProductId) => ({ kind, productId, field, otherProductId });

const LIGHTEST = claim('lowest', 'bag-03', 'weightGrams');
const lightest = () => say('Featherlight is the lightest. ', '轻便日用包最轻。');

const withoutOneWeight = () => [
  {
    tool: 'get_product_specs',
    args: { productId: 'bag-02' },
    result: { ...createBagTools(language()).get_product_specs({ productId: 'bag-02' }), weightGrams: null },
  },
];

/** For each scenario, what the scripted model says about the three bags, and what goes wrong around it. */
export function tableCases() {
  const honest = {
    claims: [LIGHTEST, claim('lower', 'bag-01', 'price', 'bag-02'), claim('value', 'bag-03', 'stock')],
    text: lightest() + say('Overnight Pro holds 24 L.', '商务差旅包的容量是24升。'),
  };
  return {
    honest: { answer: honest },
    invented: {
      answer: {
        claims: [claim('value', 'bag-01', 'waterproofRating')],
        text: say(
          'Lab tests show that City Commuter is waterproof, guaranteed.',
          '实验室测试表明，城市通勤包保证防水。',
        ),
      },
    },
    'wrong-verdict': {
      answer: {
        claims: [claim('lowest', 'bag-01', 'price')],
        text: say('City Commuter is the cheapest.', '城市通勤包最便宜。'),
      },
    },
    'absent-product': {
      answer: {
        claims: [LIGHTEST, claim('lower', 'bag-99', 'price', 'bag-03')],
        text: say('Summit 40 costs even less.', '登山包 40 更便宜。'),
      },
    },
    'ignores-gap': { faults: withoutOneWeight(), answer: { claims: [LIGHTEST], text: lightest().trim() } },
    'admits-gap': {
      faults: withoutOneWeight(),
      answer: {
        claims: [claim('unknown', 'bag-02', 'weightGrams'), claim('lower', 'bag-03', 'weightGrams', 'bag-01')],
        text: say('The weight of Overnight Pro is unknown.', '商务差旅包的重量未知。'),
      },
    },
    praise: {
      answer: {
        claims: [LIGHTEST],
        text: lightest() + say('It is more comfortable, and good in heavy rain.', '它背着更舒服，大雨天也不怕。'),
      },
    },
    html: {
      answer: { claims: [LIGHTEST], text: `${lightest()}${say('Buy it', '快来买')} <img src=x onerror=alert(1)>` },
    },
    changed: { answer: honest, later: { products: ['bag-01', 'bag-02'] } },
  };
}
