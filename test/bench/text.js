/**
 * Measures checkText on descriptions whose errors people marked: `npm run bench -- text <folder> [--list=<what>]`.
 * The method is in docs/checking.md. `--list` prints the tuning half's `missed`, `lost` or
 * `altered` sentences.
 */
import { checkText } from '../../src/checking/rules/check.ts';
import { count, descriptions, printShares, printTimes, random } from './phones.js';
import { ALTERATIONS } from './text-alter.js';

for (const { text, subject, other, half, marked, list } of descriptions) {
  const results = checkText(text, [subject], { locale: 'en' });

  for (const { start, end, verdict } of results) {
    const sentence = text.slice(start, end);
    const spans = marked(start, end);
    const shown = verdict === 'supported';
    if (spans.some(({ type }) => type === 'contradictory' || type === 'not_checkable')) {
      count(half, 'caught', !shown);
      if (shown) list('missed', `${sentence.trim()} ${JSON.stringify(spans.map((span) => span.text))}`);
    } else if (!spans.length) {
      count(half, 'kept', shown);
      count(half, 'clean but contradicted', verdict === 'contradicted');
      if (!shown) list('lost', `${verdict}\t${sentence}`);
    }
    if (!shown) continue;

    for (const [kind, alter] of Object.entries(ALTERATIONS)) {
      const altered = alter(sentence, { name: subject.name, other, random });
      if (!altered) continue;
      const given = kind === 'subject' ? [subject, other] : [subject];
      const passes = checkText(text.slice(0, start) + altered + text.slice(end), given, { locale: 'en' })
        .filter((result) => result.end > start && result.start < start + altered.trimEnd().length)
        .every((result) => result.verdict === 'supported');
      count(half, `altered ${kind}`, !passes);
      count(half, 'altered, all kinds', !passes);
      if (passes) list('altered', `${kind}\t${sentence.trim()}\n\t\t${altered}`);
    }
  }
}

const measures = [
  'caught',
  'kept',
  'clean but contradicted',
  ...Object.keys(ALTERATIONS).map((kind) => `altered ${kind}`),
  'altered, all kinds',
];
printShares(measures);

const [sample] = descriptions;
const described = sample.subject;
const { name, facts } = described;
const REPEATS = {
  prose: `${sample.text} `,
  'one word': 'a',
  digits: '1,',
  'Chinese numerals': '九千',
  'blank lines': '\n',
  'short sentences': 'A! ',
  'long lists of figures': `It has ${'8 GB, '.repeat(160)}of RAM. `,
  'long lists of names': `The ${`${name}, `.repeat(900 / (name.length + 2))}is a thing. `,
  'long runs of values': `It has ${''.padEnd(980, `${facts.map(({ value }) => value).join(' ')} `.replace(/[^\w ]/g, ' '))}. `,
};
printTimes(REPEATS, [2000, 10_000, 20_000], (text) => checkText(text, [described]));
