import { countCells } from '../../rules/ranking.js';
import type { ComparisonSnapshot } from '../../rules/types.js';
import type { Field } from '../../../core/values/fields.js';
import type { CompareKey } from '../../texts/compare-table.js';
import { counting } from '../../../core/values/intl.js';
import type { Wording } from '../../../base/wording/wording.js';

/** The fields that the switches leave on show, and how many each has hidden. */
export interface Selection {
  readonly shown: readonly Field[];
  readonly identical: number;
  readonly empty: number;
}

/** What is lacking, in words. It changes only when the query starts and settles, so a screen reader hears it once. */
export function summaryOf(
  { status, products }: ComparisonSnapshot,
  { shown, identical, empty }: Selection,
  { t, locale }: Wording<CompareKey>,
): string {
  if (status !== 'settled') return t(`state.${status}`);
  const { known, unknown, blocked, missing } = countCells(products, shown);
  const say = (key: CompareKey, count: number): string => t(key, counting(count, locale));
  const counts: [CompareKey, number][] = [
    ['compare.unknown', unknown],
    ['compare.blocked', blocked],
    ['compare.missing', missing],
    ['compare.hidden', identical],
    ['compare.hidden-empty', empty],
  ];
  const sentences = counts.filter(([, count]) => count).map(([key, count]) => say(key, count));
  return sentences.join(' · ') || say('compare.known', known);
}
