import type { Descriptor } from './descriptor.js';
import { formatDate, formatInstant } from './intl.js';
import { readDate, readInstant, toIso } from './time.js';

export const DATE_HINT = 'Send a day that exists, year first and with no time, such as "2026-11-09".';
export const INSTANT_HINT = 'Send it with its offset, such as "2026-11-08T16:00:00+08:00", or as `date.toISOString()`.';

export const dateType: Descriptor<string> = {
  read: readDate,
  expected: () => 'YYYY-MM-DD',
  hint: () => DATE_HINT,
  rank: Date.parse,
  format: (date, _, { locale }) => formatDate(date, locale),
  facts: (value) => [{ value }],
};

export const datetimeType: Descriptor<string> = {
  read(raw) {
    const time = readInstant(raw);
    return time === undefined ? time : toIso(time);
  },
  expected: () => 'an ISO 8601 instant with an offset',
  hint: () => INSTANT_HINT,
  rank: Date.parse,
  format: (instant, _, { locale }) => formatInstant(instant, locale),
  // An instant falls on different days for different readers, so it backs no text.
  facts: () => [],
};
