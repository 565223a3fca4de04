/** Ways to make a true sentence false. Each gives `undefined` where the sentence has nothing of its kind. */

const OTHER_UNIT = {
  g: 'kg',
  grams: 'kilograms',
  oz: 'lb',
  mm: 'cm',
  inch: 'cm',
  inches: 'cm',
  mAh: 'Ah',
  W: 'kW',
  MB: 'GB',
  GB: 'TB',
  TB: 'GB',
  Hz: 'kHz',
  MHz: 'GHz',
  GHz: 'MHz',
  MP: 'pixels',
  megapixel: 'pixel',
  hours: 'days',
  minutes: 'hours',
  EUR: 'USD',
};
const UNIT = new RegExp(`(?<=\\d[ -]?)(${Object.keys(OTHER_UNIT).join('|')})\\b`, 'g');

const VERB =
  /\b(?:(is|are|was|were|can)( not)?|has|(?<!(?:other|additional|include|with|and|of) )features|(?:come|run|support|weigh|measure|offer|boast|include|cost)s)\b/gi;

const numbersIn = (text) => (text.match(/\d+(\.\d+)?/g) ?? []).map(Number);

/** Replaces one match, picked at random, outside the product's name. */
function replaceOne(sentence, pattern, { name, random }, replace) {
  const nameWords = name.toLowerCase().split(' ');
  const wordAt = (index) => sentence.slice(0, index).match(/\w*$/)[0] + sentence.slice(index).match(/^\w*/)[0];
  const matches = [...sentence.matchAll(pattern)].filter(
    ({ index }) => !nameWords.includes(wordAt(index).toLowerCase()),
  );
  const match = matches[Math.floor(random() * matches.length)];
  return match && sentence.slice(0, match.index) + replace(...match) + sentence.slice(match.index + match[0].length);
}

export const ALTERATIONS = {
  /** One number goes up by one in its last digit, or is doubled. It is not checked against the record first. */
  figure: (sentence, context) =>
    replaceOne(sentence, /\d+(?:\.(\d+))?/g, context, (number, fraction = '') =>
      (context.random() < 0.5 && +number ? number * 2 : +number + 10 ** -fraction.length).toFixed(fraction.length),
    ),

  unit: (sentence, context) => replaceOne(sentence, UNIT, context, (unit) => OTHER_UNIT[unit]),

  /** It names another product, given as a second subject. To be surely false, it needs a number that the other lacks. */
  subject(sentence, { name, other }) {
    const otherName = other.name;
    const taken = numbersIn(name + JSON.stringify(other));
    if (numbersIn(sentence).every((number) => taken.includes(number))) return;
    const words = name.split(' ');
    const spelling = words
      .map((_, index) => words.slice(index).join(' '))
      .find((part) => /[a-z]/i.test(part) && sentence.includes(part));
    if (spelling) return sentence.replace(spelling, otherName);
    const opening = /^(It|(The|This) (device|phone|smartphone))\b/;
    return opening.test(sentence) ? sentence.replace(opening, `The ${otherName}`) : undefined;
  },

  polarity: (sentence, context) =>
    replaceOne(sentence, VERB, context, (verb, auxiliary, not) => {
      if (auxiliary) return not ? auxiliary : `${auxiliary} not`;
      return `does not ${verb === 'has' ? 'have' : verb.slice(0, -1)}`;
    }),
};
