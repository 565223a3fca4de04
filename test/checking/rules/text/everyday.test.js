import { BAGS, expectVerdicts } from './helpers.js';

const speaker = (name, life, height) => ({
  name,
  facts: [
    { label: 'battery life', value: life, unit: 'h' },
    { label: 'charging time', value: 2, unit: 'h' },
    { label: 'height', value: height, unit: 'cm' },
    { label: 'Country of origin', value: 'Germany' },
  ],
});

describe('checkText on everyday wording', () => {
  expectVerdicts(BAGS, {
    supported: [
      'The Metro Bag is not as heavy as the Ridge Bag.',
      'The Metro Bag weighs under a kilo.',
      'The Ridge Bag is waterproof too.',
      '都市背包仅重780克。',
      '都市背包没有山脊背包重。',
      '都市背包不如山脊背包贵。',
      '云朵背包是否防水尚未确认。',
    ],
    contradicted: ['The Ridge Bag is not as heavy as the Metro Bag.', '山脊背包没有都市背包重。'],
    withheld: [
      'The Metro is a waterproof bag.',
      'The Metro is a 28 L bag.',
      'The Metro and the Ridge are waterproof.',
      'The Metro weighs 780 g and is the one.',
    ],
    unsupported: [
      'The Metro Bag supports 780 g.',
      'The Metro Bag was ¥299.',
      'The Metro Bag costs an additional ¥299.',
      'The Cloud Bag is the cheapest by ¥199.',
      'The Ridge Bag is too waterproof.',
      'Whether the Ridge Bag is waterproof.',
      '山脊背包是否防水',
      '都市背包是否有货。',
    ],
  });

  expectVerdicts([speaker('Aria', 30, 20), speaker('Bolt', 20, 18)], {
    supported: [
      'Aria lasts 30 hours.',
      "Aria's battery lasts for 30 hours.",
      'Aria is 20 cm high.',
      'Aria is taller than Bolt.',
      'Aria is made in Germany.',
      'Aria高20厘米。',
    ],
    withheld: [
      'Aria lasts 2 hours.',
      'Aria lasts.',
      'Bolt is the tallest.',
      'Aria is available in Germany.',
      'Aria比Bolt高20厘米。',
    ],
  });

  expectVerdicts([{ name: 'Oats', facts: [{ label: 'calories', value: 380, unit: 'kcal' }] }], {
    supported: ['It has 380 calories.'],
    withheld: ['It has 400 calories.'],
  });
});
