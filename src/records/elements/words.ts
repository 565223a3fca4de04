import type { ListPage } from '../rules/browser.js';
import type { RecordsSnapshot } from '../rules/types.js';
import { counting, formatInstant } from '../../core/values/intl.js';
import type { RecordsKey } from '../texts/record-lookup.js';
import type { Wording } from '../../base/wording/wording.js';

export type Words = Wording<RecordsKey>;

/** A page is never counted as if it were the whole list. */
function countWords({ rows, nextCursor, total = 0 }: RecordsSnapshot, page: ListPage, wording: Words): string {
  const { t, number, locale } = wording;
  const count = counting(rows.length, locale);
  const isLaterPage = page.count === undefined && page.number > 1;
  if (total > rows.length) return t('records.of', { ...count, total: number(total) });
  if (nextCursor != null || isLaterPage) return t('records.some', count);
  return t(!rows.length ? 'records.zero' : rows.length === 1 ? 'records.one' : 'records.count', count);
}

/** The list's state in words, and after that its time or what the state means for the reader. */
export function statusWords(snapshot: RecordsSnapshot, page: ListPage, wording: Words): [main: string, note?: string] {
  const { state, reason, snapshotAt, problem, calls } = snapshot;
  const { t, locale } = wording;
  if (calls[0]?.declined) return [t('reason.declined')];
  if (reason) {
    const hint = reason === 'denied' || reason === 'invalid-arguments' ? reason : 'unknown';
    return [`${t(`state.${state}`)} · ${t(`reason.${reason}`)}`, problem?.message ?? t(`records.${hint}`)];
  }
  if (state === 'idle' || state === 'loading') return [t(`state.${state}`)];
  const count = countWords(snapshot, page, wording);
  return [
    page.isUnsorted ? `${count} · ${t('records.unsorted')}` : count,
    snapshotAt ? t('records.time', { time: formatInstant(snapshotAt, locale) }) : t('records.undated'),
  ];
}
