import { expect } from 'chai';
import fc from 'fast-check';
import { verdicts } from './helpers.js';

/* Sentences are made from templates, and their truth is worked out here from the same plain records. */

const NAMES = { en: ['Alder', 'Birch 2', 'Cedar Pro'], zh: ['青松', '白桦二代', '红杉'] };
const COPY = {
  weight: { unit: 'g', label: '重量', less: ['lighter', 'lightest', '轻'], more: ['heavier', 'heaviest', '重'] },
  price: {
    unit: 'CNY',
    label: '价格',
    less: ['cheaper', 'cheapest', '便宜'],
    more: ['more expensive', 'most expensive', '贵'],
  },
};

function numeral(number) {
  const digits = [...`${number}`];
  const spelled = digits.map(
    (digit, index) => '零一二三四五六七八九'[digit] + (+digit ? ['', '十', '百', '千'][digits.length - 1 - index] : ''),
  );
  return spelled
    .join('')
    .replace(/零+/g, '零')
    .replace(/(.)零$/, '$1')
    .replace(/^一十/, '十');
}

const SPELLINGS = {
  weight: {
    en: [(n) => `${n} g`, (n) => `${n / 1000}kg`, (n) => `${n.toLocaleString('en')} grams`],
    zh: [(n) => `${n}克`, (n) => `${n / 1000}公斤`, (n) => `${numeral(n)}克`],
  },
  price: {
    en: [(n) => `¥${n}`, (n) => `${n}.00 CNY`, (n) => `${n} yuan`],
    zh: [(n) => `${n}元`, (n) => `￥${n}`, (n) => `${numeral(n)}元`],
  },
};

/** Each gives a clause's English and Chinese after its subject, and its truth: `undefined` where a value is unknown. */
const TEMPLATES = [
  ({ verb, label, figure, mine, n }) => [`${verb}s ${figure}`, `${label}是${figure}`, ifKnown([mine], mine === n)],
  ({ verb, label, figure, mine, n }) => [
    `does not ${verb} ${figure}`,
    `${label}不是${figure}`,
    ifKnown([mine], mine !== n),
  ],
  ({ verb, label, figure, mine, n }) => [
    `${verb}s less than ${figure}`,
    `${label}不到${figure}`,
    ifKnown([mine], mine < n),
  ],
  ({ verb, label, figure, mine, n }) => [
    `${verb}s at least ${figure}`,
    `${label}至少${figure}`,
    ifKnown([mine], mine >= n),
  ],
  ({ key, label, mine }) => [`has an unknown ${key}`, `${label}未知`, mine === null],
  ({ words, rival, mine, theirs, sign }) => [
    `is ${words[0]} than ${rival}`,
    `比${rival}${words[2]}`,
    ifKnown([mine, theirs], (mine - theirs) * sign > 0),
  ],
  ({ words, rival, figure, mine, theirs, sign, n }) => [
    `is ${figure} ${words[0]} than ${rival}`,
    `比${rival}${words[2]}${figure}`,
    ifKnown([mine, theirs], (mine - theirs) * sign === n),
  ],
  ({ words, mine, all, sign }) => [
    `is the ${words[1]}`,
    `最${words[2]}`,
    new Set(all).size > 1
      ? ifKnown(
          all,
          all.every((value) => (mine - value) * sign >= 0),
        )
      : undefined,
  ],
  ({ record: { stock } }) => ['is in stock', '有货', ifKnown([stock], stock > 0)],
  ({ record: { stock } }) => ['is sold out', '缺货', ifKnown([stock], stock === 0)],
  ({ record: { stock } }) => ['has 2 left', '还剩两件', ifKnown([stock], stock === 2)],
  ({ record: { foldable } }) => ['is foldable', '可折叠', ifKnown([foldable], foldable)],
  ({ record: { foldable } }) => ['is not foldable', '不可折叠', ifKnown([foldable], !foldable)],
  () => ['is comfortable', '很舒适', undefined],
];

const ifKnown = (values, truth) => (values.includes(null) ? undefined : truth);

// Few values, shared by weights, prices and their differences, so that a figure is often right for something else.
const figures = fc.constantFrom(105, 210, 315, 1050, 1155);
const maybe = (values) => fc.option(values, { freq: 8 });
const records = fc.array(
  fc.record({ weight: maybe(figures), price: maybe(figures), stock: maybe(fc.nat(3)), foldable: maybe(fc.boolean()) }),
  { minLength: 3, maxLength: 3 },
);
const choices = fc.record({
  template: fc.constantFrom(...TEMPLATES),
  who: fc.nat(2),
  offset: fc.constantFrom(1, 2),
  key: fc.constantFrom('weight', 'price'),
  direction: fc.constantFrom('less', 'more'),
  spelling: fc.nat(2),
  n: figures,
});

function write(language, data, { template, who, offset, key, direction, spelling, n }) {
  const rival = (who + offset) % 3;
  const [english, chinese, truth] = template({
    key,
    n,
    verb: key === 'weight' ? 'weigh' : 'cost',
    label: COPY[key].label,
    words: COPY[key][direction],
    sign: direction === 'more' ? 1 : -1,
    figure: SPELLINGS[key][language][spelling](n),
    rival: NAMES[language][rival],
    record: data[who],
    mine: data[who][key],
    theirs: data[rival][key],
    all: data.map((record) => record[key]),
  });
  return { name: NAMES[language][who], predicate: language === 'en' ? ` ${english}` : chinese, truth };
}

const toSubjects = (language, data) =>
  data.map((record, index) => ({
    name: NAMES[language][index],
    facts: Object.entries(record).map(([label, value]) => ({
      label,
      value,
      unit: COPY[label]?.unit,
      aliases: label === 'foldable' ? ['可折叠'] : [],
    })),
  }));

for (const [language, stop, and, comma, pronoun] of [
  ['en', '. ', ' and', ', while ', 'It'],
  ['zh', '。', '，而且', '，', '它'],
]) {
  describe(`checkText against an oracle (${language})`, () => {
    const check = (compose) => {
      const seen = { supported: 0, unsupported: 0, contradicted: 0 };
      fc.assert(
        fc.property(records, choices, choices, (data, first, second) => {
          const [text, truths] = compose((choice) => write(language, data, choice), first, second);
          const verdict = verdicts(text, toSubjects(language, data)).at(-1);
          seen[verdict]++;
          expect(verdict === 'supported', `${text}: ${verdict}`).to.equal(truths.every(Boolean));
          if (verdict === 'contradicted') expect(truths, text).to.include(false);
        }),
        { seed: 5, numRuns: 1000 },
      );
      for (const count of Object.values(seen)) expect(count).to.be.above(50);
    };

    it('supports a clause exactly when it is true', () =>
      check((clause, first) => {
        const a = clause(first);
        return [a.name + a.predicate + stop, [a.truth]];
      }));

    it('supports two subjects in a sentence exactly when both clauses are true', () =>
      check((clause, first, second) => {
        const [a, b] = [clause(first), clause(second)];
        return [a.name + a.predicate + comma + b.name + b.predicate + stop, [a.truth, b.truth]];
      }));

    it('carries the subject into the next clause', () =>
      check((clause, first, second) => {
        const [a, b] = [clause(first), clause({ ...second, who: first.who })];
        return [a.name + a.predicate + and + b.predicate + stop, [a.truth, b.truth]];
      }));

    it('carries the subject into the next sentence', () =>
      check((clause, first, second) => {
        const [a, b] = [clause(first), clause({ ...second, who: first.who })];
        return [a.name + a.predicate + stop + pronoun + b.predicate + stop, [b.truth]];
      }));
  });
}
