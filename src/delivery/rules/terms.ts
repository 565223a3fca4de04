import { type Data, isBlank, quote } from '../../core/data.js';
import { readName } from '../../core/values/extras.js';
import { readBoolean, type Reader } from '../../core/values/scalars.js';
import { readDate, readInstant, toIso } from '../../core/values/time.js';
import type { Delivery } from './types.js';

/** Reads the keys of a result or of a host's inputs, and lists those that are lacking or malformed. */
export class Entry {
  readonly problems: string[] = [];
  readonly given: Data;

  constructor(given: object) {
    this.given = given as Data;
  }

  need<T>(key: string, read: Reader<T>, expected: string): T | undefined {
    const value = read(this.given[key]);
    if (value === undefined) this.problems.push(`${key}: expected ${expected}, got ${quote(this.given[key])}`);
    return value;
  }

  optional<T>(key: string, read: Reader<T>, expected: string, fallback?: T): T | undefined {
    return isBlank(this.given[key]) ? fallback : this.need(key, read, expected);
  }

  flag(key: string): boolean | undefined {
    return this.optional(key, readBoolean, 'true or false');
  }
}

/** What a result and an option both say: the dates, the cutoff and the veto. */
type Terms = Omit<Delivery, 'covered' | 'timeZone'>;

/** A service that will not promise need not give dates, whatever `needsDates` says. */
export function readTerms(entry: Entry, needsDates: boolean): Terms {
  const isVetoed = entry.flag('canPromise') === false;
  const dates = needsDates && !isVetoed ? 'need' : 'optional';
  const earliestDate = entry[dates]('earliestDate', readDate, 'YYYY-MM-DD');
  const latestDate = entry.optional('latestDate', readDate, 'YYYY-MM-DD');
  // Only `null` says that there is no cutoff. An absent one may just have been forgotten.
  const cutoff =
    entry.given.cutoffAt === null ? null : entry[dates]('cutoffAt', readInstant, 'an ISO 8601 instant with an offset');
  const veto = isVetoed && { canPromise: false as const, note: readName(entry.given.note) };
  return { earliestDate, latestDate, cutoffAt: cutoff == null ? null : toIso(cutoff), ...veto };
}

export const deadlineOf = (terms?: Terms): number => (terms?.cutoffAt ? Date.parse(terms.cutoffAt) : Infinity);

export const isPastCutoff = (terms: Terms | undefined, now: number): boolean => now >= deadlineOf(terms);
