/**
 * Measures checkSpans on descriptions of phones: `npm run bench -- spans <folder> [--list=<what>]`. The method is in
 * docs/checking.md. `--list` prints the tuning half's `lost` figures, or those that pass when `invented`, `borrowed`,
 * `renamed` or `swapped`. Figures are found here by a pattern of their own, so one that the kit overlooks counts against it.
 */
import { checkSpans, useAllParts } from '../../src/checking/rules/check.ts';
import { Checker } from '../../src/checking/rules/checker.ts';
import { count, descriptions, printShares, printTimes, random } from './phones.js';

/** Each unit as the records write it, and the other ways to write it. */
const UNITS = {
  inches: 'inch(?:es)?|"',
  mm: 'mm|millimeters?',
  g: 'g|grams?',
  oz: 'oz|ounces?',
  mAh: 'mAh',
  W: 'W|watts?',
  MB: 'MB',
  GB: 'GB',
  TB: 'TB',
  MP: 'MP|megapixels?',
  Hz: 'Hz',
  MHz: 'MHz',
  GHz: 'GHz',
  nm: 'nm',
  pixels: 'pixels?',
  ppi: 'ppi|PPI',
  nits: 'nits',
  fps: 'fps',
  Mbps: 'Mbps',
  h: 'h|hours?',
  min: 'min|minutes?',
  m: 'm|meters?',
  '%': '%',
  EUR: 'EUR|[Ee]uros?',
};
const NUMBER = '\\d+(?:,\\d{3})*(?:\\.\\d+)?';
const FIGURE = new RegExp(
  `(?<![A-Za-wyz\\d.,])(${NUMBER})[ -]?(?:${Object.values(UNITS)
    .map((unit) => `(${unit})`)
    .join('|')})(?![A-Za-z\\d])|(?<=([$€£₹]) ?)(${NUMBER})`,
  'g',
);

const toNumber = (digits) => +digits.replaceAll(',', '');

const figuresIn = (text) =>
  Array.from(text.matchAll(FIGURE), (match) => {
    const digits = match[1] ?? match.at(-1);
    const unit = Object.keys(UNITS).find((_, index) => match[index + 2]) ?? match.at(-2).replace('€', 'EUR');
    return { digits, value: toNumber(digits), unit, start: match.index, end: match.index + digits.length };
  });

const recordOf = ({ facts }) => facts.map(({ value }) => value).join('\n');
const numbersIn = (text) => new Set(text.match(new RegExp(NUMBER, 'g')).map(toNumber));
const pick = (items) => items[Math.floor(random() * items.length)];

/** Puts new text in place of some stretches, which are in order. Gives the result, and where an old offset now is. */
function edit(text, ...changes) {
  const moved = (offset) =>
    changes.reduce((at, { start, end, by }) => (start < offset ? at + by.length - (end - start) : at), offset);
  return [changes.reduceRight((rest, { start, end, by }) => rest.slice(0, start) + by + rest.slice(end), text), moved];
}

function invent({ digits, value }, taken) {
  const decimals = digits.split('.')[1]?.length ?? 0;
  for (let spread = 0.5; ; spread += 0.1) {
    const number = (value * (0.75 + random() * spread) + random() * spread).toFixed(decimals);
    if (+number && !taken.has(+number) && +number !== value) return number;
  }
}

useAllParts();

const sentences = new Intl.Segmenter('en', { granularity: 'sentence' });

for (const { text, subject, other, half, marked, list } of descriptions) {
  const checker = new Checker([subject, other]);
  const check = (written) => checker.check(written).spans;
  const spanAt = (spans, offset) => spans.find(({ start, end }) => start <= offset && offset < end);
  const spans = check(text);
  const [ownNumbers, otherNumbers] = [subject, other].map((phone) => numbersIn(recordOf(phone)));
  const [ownFigures, otherFigures] = [subject, other].map((phone) => figuresIn(recordOf(phone)));
  const isIn = (figures, { value, unit }) => figures.some((figure) => figure.value === value && figure.unit === unit);

  for (const { index, segment } of sentences.segment(text)) {
    const end = index + segment.length;
    const own = spans.filter((span) => span.start >= index && span.start < end);
    const isShown = own.every(({ verdict }) => verdict === 'supported');
    const errors = marked(index, end);
    if (errors.some(({ type }) => type === 'contradictory' || type === 'not_checkable')) {
      count(half, 'wrong sentences with a mark', !isShown);
    }
    if (errors.length) continue;
    count(half, 'clean sentences with no mark', isShown);

    const figures = figuresIn(text).filter(({ start }) => start >= index && start < end);
    const kept = figures.filter((figure) => {
      const span = spanAt(spans, figure.start);
      count(half, 'kept', span?.verdict === 'supported');
      if (span?.verdict !== 'supported')
        list('lost', `${span?.verdict} (${span?.subject}) ${figure.digits} ${figure.unit}\t${segment}`);
      return span?.verdict === 'supported';
    });

    /** A changed figure is caught only where a span covers it and refuses it. */
    const attempt = (measure, targets, ...changes) => {
      const [changed, moved] = edit(text, ...changes);
      const results = check(changed);
      for (const target of targets) {
        const span = spanAt(results, moved(target.start));
        const isCaught = !!span && span.verdict !== 'supported';
        count(half, measure, isCaught);
        if (!isCaught)
          list(
            measure,
            `${span?.fact}: ${changed.substr(moved(target.start), 12)}\t${changed.slice(index, moved(end))}`,
          );
      }
    };

    for (const figure of kept) {
      attempt('invented', [figure], { ...figure, by: invent(figure, ownNumbers) });
      const loan = pick(
        otherFigures.filter(
          (theirs) => theirs.unit === figure.unit && !isIn(ownFigures, theirs) && theirs.value !== figure.value,
        ),
      );
      if (loan) attempt('borrowed', [figure], { ...figure, by: loan.digits });
    }

    const foreign = kept.filter(({ value }) => !otherNumbers.has(value));
    if (/^It /.test(segment)) attempt('renamed', foreign, { start: index, end: index + 2, by: `The ${other.name}` });

    // Memory and storage are one specification, and are told apart by the word after the second.
    const isRam = ({ value, unit }) => new RegExp(`\\b${value}${unit} RAM`).test(recordOf(subject));
    const factOf = (figure) => `${spanAt(spans, figure.start).fact} ${isRam(figure)}`;
    kept.forEach((first, place) => {
      for (const second of kept.slice(place + 1)) {
        if (first.unit !== second.unit || first.value === second.value || factOf(first) === factOf(second)) continue;
        attempt('swapped', [first, second], { ...first, by: second.digits }, { ...second, by: first.digits });
      }
    });
  }
}

printShares([
  'kept',
  'invented',
  'borrowed',
  'renamed',
  'swapped',
  'clean sentences with no mark',
  'wrong sentences with a mark',
]);

const [{ text, subject, other }] = descriptions;
const REPEATS = {
  prose: `${text} `,
  'one word': 'a',
  digits: '1,',
  'Chinese numerals': '九千',
  'short sentences': 'It is 5 g! ',
  'long lists of figures': `It has ${'8 GB, '.repeat(100)}of RAM. `,
  'table rows': `| a | b |\n| - | - |\n${`| ${subject.name} | 205 g |\n`.repeat(1000)}`,
  'list items': '- 205 g\n',
  'open stars': '*a ',
  'nested quotes': '> ',
};
printTimes(REPEATS, [2000, 10_000, 20_000], (repeated) => checkSpans(repeated, [subject, other]));
