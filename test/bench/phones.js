/**
 * The descriptions of phones that the two text benchmarks read.
 * The folder holds `products.jsonl`, with `{ idx, name, detailSpec: [{ category, specifications: [{ name, value }] }] }`,
 * and `outputs.jsonl`, with `{ product, text, annotations: [{ spans: [{ type, start, text }] }] }`.
 * For a quick look, `--every=5` reads one description in five, and times nothing.
 */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { list: { type: 'string' }, every: { type: 'string', default: '1' } },
});
const [folder] = positionals;
if (!folder) {
  console.error('Give the folder with products.jsonl and outputs.jsonl after `--`.');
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

const subjects = new Map(readLines('products.jsonl').map((product) => [product.idx, toSubject(product)]));
const products = [...subjects.values()];

/** Each description with its phone, one other phone, and the spans that the first annotation marks. */
export const descriptions = readLines('outputs.jsonl')
  .filter((_, index) => index % values.every === 0)
  .map(({ product, text, annotations }) => {
    const subject = subjects.get(product);
    const half = product % 2 ? 'held out' : 'tuning';
    return {
      text,
      subject,
      half,
      other: products[(products.indexOf(subject) + 37) % products.length],
      marked: (start, end) =>
        (annotations[0]?.spans ?? []).filter((span) => span.start < end && span.start + span.text.length > start),
      /** Prints a line if `--list` asks for its kind. The held-out half is never printed. */
      list: (what, line) =>
        half === 'tuning' &&
        values.list?.split(',').includes(what) &&
        console.log(`${what}\t${product}\t${line.trim()}`),
    };
  });

let seed = 1;
export const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;

const tallies = { tuning: {}, 'held out': {}, all: {} };

export function count(half, measure, hit) {
  for (const tally of [tallies[half], tallies.all]) {
    tally[measure] ??= { hits: 0, total: 0 };
    tally[measure].total++;
    if (hit) tally[measure].hits++;
  }
}

const share = ({ hits, total } = {}) => (total ? `${((100 * hits) / total).toFixed(1)}% (${hits}/${total})` : '-');
const tableOf = (keys, cell) => Object.fromEntries(keys.map((key) => [key, cell(key)]));

export const printShares = (measures) =>
  console.table(tableOf(measures, (measure) => tableOf(Object.keys(tallies), (half) => share(tallies[half][measure]))));

/** Times a check on texts of several lengths that each repeat one piece. */
export function printTimes(repeats, lengths, check) {
  if (values.every > 1) return;
  const milliseconds = (text) => {
    const started = process.cpuUsage();
    check(text);
    return Math.round(process.cpuUsage(started).user / 1000);
  };
  console.log('Milliseconds of CPU time, by the length of the text and what it repeats:');
  console.table(
    tableOf(Object.keys(repeats), (kind) =>
      tableOf(lengths, (length) => milliseconds(''.padEnd(length, repeats[kind]))),
    ),
  );
}
