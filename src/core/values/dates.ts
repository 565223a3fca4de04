import type { Descriptor } from './descriptor.js';
import { formatDate, formatInstant } from './intl.js';
import { readDate, readInstant, toIso } from './time.js';

export const dateType: Descriptor<string> = {
  read: readDate,
  expected: () => 'YYYY-MM-DD',
  rank: Date.parse,
  format: (date, _, { locale }) => formatDate(date, locale),
};

export const datetimeType: Descriptor<string> = {
  read(raw) {
    const time = readInstant(raw);
    return time === undefined ? time : toIso(time);
  },
  expected: () => 'an ISO 8601 instant with an offset',
  rank: Date.parse,
  format: (instant, _, { locale }) => formatInstant(instant, locale),
  // An instant falls on different days for different readers, so it backs no text.
};
