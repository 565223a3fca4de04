import { checkDelivery, checkSpans, compareProducts, createSeededClient, subjectsOf } from 'grounded-elements/core';
import { comparedFields } from '../../shared/views.js';
import { log } from '../log.js';
import { NOTES } from './notes.js';

/** What the calls of this request show. Results in the history came from the page, so they count for nothing. */
async function subjectsFrom(evidence, language) {
  const client = createSeededClient(evidence);
  const argsOf = (tool) => evidence.filter(({ name }) => name === tool).map(({ args }) => args);
  const products = [...new Set(argsOf('get_product_specs').map(({ productId }) => productId))];
  const snapshots = await Promise.all([
    compareProducts({ products, fields: comparedFields(language) }, { client }),
    ...argsOf('get_delivery').map((args) => checkDelivery(args, { client })),
  ]);
  return snapshots.flatMap((snapshot) => subjectsOf(snapshot));
}

/** A model's text without the sentences that state a figure, a ranking, stock or a delivery that has no support. */
export async function checkedText(text, evidence, language) {
  const spans = checkSpans(text, await subjectsFrom(evidence, language), { locale: language });
  const faults = spans.filter(({ verdict }) => verdict !== 'supported');
  log('answer', { outcome: faults[0]?.verdict ?? 'sent' });
  if (!faults.length) return text;

  const sentences = [...new Intl.Segmenter(language, { granularity: 'sentence' }).segment(text)];
  const kept = sentences
    .filter(({ index, segment }) => !faults.some(({ start, end }) => start < index + segment.length && end > index))
    .map(({ segment }) => segment);
  return `${kept.join('').trim()}\n\n*${NOTES[language].withheld}*`.trim();
}
