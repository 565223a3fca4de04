import { cellWords } from '../../base/wording/cell-words.js';
import { fieldLabel } from '../../base/wording/format.js';
import type { Phrases } from '../../base/wording/phrases.js';
import { createWording } from '../../base/wording/wording.js';
import { type Field, readFields } from '../../core/values/fields.js';
import { formatDate } from '../../core/values/intl.js';
import '../../core/values/rare-types.js';
import type { Backing, TextDelivery } from '../rules/types.js';
import type { SpanKey } from '../texts/checked-text.js';

/** A fact's field and value. A `line` says all of it, with its subject. */
export type FactWords = { label: string; value: string; line?: string };

/** A value of one of the kit's types in a table's words, which have its terms, such as "from" or "excl. tax". */
export function wordsOfCell({ cell, label }: Backing, locale: string, strings: unknown): FactWords {
  const wording = createWording({ en: {} }, locale, strings);
  const words = cellWords({ state: 'known', value: cell!.value }, cell!.field, wording);
  return { label: fieldLabel(cell!.field, wording) || label, value: words.filter(Boolean).join(' · ') };
}

function estimateWords(delivery: TextDelivery, { t, locale }: Phrases<SpanKey>): string {
  const { covered, available, earliestDate, latestDate } = delivery;
  if (covered === false || available === false) return t('span.undeliverable');
  if (!earliestDate) return t('span.delivery');
  const days = [...new Set([earliestDate, latestDate ?? earliestDate])];
  const date = days.map((day) => formatDate(day, locale, { month: 'short', day: 'numeric' })).join(' – ');
  return t('span.estimate', { date });
}

/** A delivery's estimate. The `line` also names the goods and the place. */
export function wordsOfDelivery({ subject, delivery }: Backing, words: Phrases<SpanKey>): FactWords {
  const [name, value] = [[subject, delivery!.place].filter(Boolean).join(', '), estimateWords(delivery!, words)];
  return { label: '', value, line: name ? words.t('span.state', { name, value }) : value };
}

/** A table's `fields`. The table itself reports those that cannot be read. */
export function fieldsOf(given: unknown): readonly Field[] | undefined {
  try {
    return readFields(given);
  } catch {
    return undefined;
  }
}
