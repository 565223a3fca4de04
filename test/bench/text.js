/**
 * Measures checkText on descriptions whose errors people marked: `npm run bench:text -- <folder> [--list=<what>]`.
 * The folder's format and the method are in docs/text-check.md. `--list` prints the tuning half's `missed`, `lost` or
 * `altered` sentences.
 */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { checkText } from '../../src/core/text/check-text.ts';
import { readClauses } from '../../src/core/text/clauses.ts';
import { readFactBase } from '../../src/core/text/facts.ts';
import { markKinds } from '../../src/core/text/kinds.ts';
import { readMentions } from '../../src/core/text/mentions.ts';
import { ALTERATIONS } from './text-alter.js';

const { positionals, values } = parseArgs({ allowPositionals: true, options: { list: { type: 'string' } } });
const [folder] = positionals;
if (!folder) {
  console.error('Usage: npm run bench:text -- <folder with products.jsonl and outputs.jsonl>');
  process.exit(2);
}

const readLines = (file) =>
  readFileSync(join(folder, file), 'utf8')
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line));

const toSubject = ({ name, detailSpec }) => ({
  name,
  facts: detailSpec.flatMap(({ category, specifications }) =>
    specifications.map(({ name, value }) => ({ label: `${category} ${name}`.trim(), value })),
  ),
});

let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;

const subjects = new Map(readLines('products.jsonl').map((product) => [product.idx, toSubject(product)]));
const products = [...subjects.values()];
const tallies = { tuning: {}, 'held out': {}, all: {} };

function count(half, measure, hit) {
  for (const tally of [tallies[half], tallies.all]) {
    tally[measure] ??= { hits: 0, total: 0 };
    tally[measure].total++;
    if (hit) tally[measure].hits++;
  }
}

for (const { product, text, annotations } of readLines('outputs.jsonl')) {
  const subject = subjects.get(product);
  const half = product % 2 ? 'held out' : 'tuning';
  const list = (what, line) => half === 'tuning' && values.list === what && console.log(`${product}\t${line.trim()}`);
  const other = products[(products.indexOf(subject) + 37) % products.length];

  const results = checkText(text, [subject], { locale: 'en' });
  const evidence = readFactBase([subject]);
  const mentions = markKinds(
    results.map(({ start, end }) => readMentions(text.slice(start, end), evidence.dictionary)),
    evidence.words,
  );

  for (const [index, { start, end, verdict }] of results.entries()) {
    const sentence = text.slice(start, end);
    const spans = (annotations[0]?.spans ?? []).filter(
      (span) => span.start < end && span.start + span.text.length > start,
    );
    const shown = verdict === 'supported';
    if (spans.some(({ type }) => type === 'contradictory' || type === 'not_checkable')) {
      count(half, 'caught', !shown);
      if (shown) list('missed', `${sentence.trim()} ${JSON.stringify(spans.map((span) => span.text))}`);
    } else if (!spans.length) {
      count(half, 'kept', shown);
      count(half, 'clean but contradicted', verdict === 'contradicted');
      count(
        half,
        'clean with a foreign word',
        readClauses(mentions[index], evidence.words).some(({ strange }) => strange.length),
      );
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

const share = ({ hits, total } = {}) => (total ? `${((100 * hits) / total).toFixed(1)}% (${hits}/${total})` : '-');
const measures = [
  'caught',
  'kept',
  'clean but contradicted',
  'clean with a foreign word',
  ...Object.keys(ALTERATIONS).map((kind) => `altered ${kind}`),
  'altered, all kinds',
];
console.table(
  Object.fromEntries(
    measures.map((measure) => [
      measure,
      Object.fromEntries(Object.entries(tallies).map(([half, tally]) => [half, share(tally[measure])])),
    ]),
  ),
);

const sample = readLines('outputs.jsonl')[0];
const described = subjects.get(sample.product);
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
const milliseconds = (text) => {
  const started = process.cpuUsage();
  checkText(text, [described]);
  return Math.round(process.cpuUsage(started).user / 1000);
};
console.log('Milliseconds of CPU time, by the length of the text and what it repeats:');
console.table(
  Object.fromEntries(
    Object.entries(REPEATS).map(([kind, piece]) => [
      kind,
      Object.fromEntries([2000, 20_000, 200_000].map((length) => [length, milliseconds(''.padEnd(length, piece))])),
    ]),
  ),
);
