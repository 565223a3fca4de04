import type { ServerTime } from './traits.js';

/** `Date` has whole seconds, and was written some time during the request. A difference this small means nothing. */
const SLACK = 2000;
/** A device may well be an hour or two fast. A reply that seems older than this is taken to be old. */
const MAX_DEVICE_LEAD = 3 * 3_600_000;

/** `Age` in milliseconds. As RFC 9111 says, the first of several counts, and an unreadable one is ignored. */
const ageOf = (headers: Headers): number =>
  1000 * Math.min(Number(/^(\d+)\s*(,|$)/.exec(headers.get('age') ?? '')?.[1] ?? 0), 2 ** 31);

/** HTTP's dates are in UTC. The asctime form does not say so, and would be read as local time. */
const readHttpDate = (text: string): number => Date.parse(/:\d\d \d{4}$/.test(text) ? `${text} GMT` : text);

const dateOf = (headers: Headers): number => readHttpDate(headers.get('date') ?? '');

/**
 * Whether a reply whose `Date` is behind our clock shows the device to be fast. The other explanation is that the
 * reply is old, and that is the one to believe wherever it could be true.
 */
function showsDeviceIsFast(server: ServerTime, headers: Headers, elapsed: number): boolean {
  const date = dateOf(headers);
  const mayBeStored = ageOf(headers) > 0 || !!globalThis.navigator?.serviceWorker?.controller;
  const isOlderThanAnother = date < server.earliestOrigin + performance.now() - elapsed - SLACK;
  return !mayBeStored && !isOlderThanAnother && Date.now() - date <= MAX_DEVICE_LEAD;
}

/**
 * Corrects `server` by a reply to a request that was sent at `sentAt` on the device's clock. Returns how many
 * milliseconds old the reply was at that moment: the greater of its `Age` and of what its `Date` shows.
 */
export function readReplyAge(server: ServerTime, headers: Headers, sentAt: number): number {
  const age = ageOf(headers);
  const date = dateOf(headers);
  if (Number.isNaN(date)) return age;

  const behind = (): number => sentAt + server.skew - date;
  const isAhead = date > Date.now() + server.skew + SLACK;
  if (isAhead || (behind() > SLACK && showsDeviceIsFast(server, headers, Date.now() - sentAt))) {
    // `Age` is not added: most caches write their own `Date`, and the reply's age would then count twice.
    server.skew = date + 500 - Date.now();
  }
  server.earliestOrigin = Math.max(server.earliestOrigin, date - performance.now());
  return Math.max(age, behind() > SLACK ? behind() : 0);
}

/** The milliseconds that `Retry-After` asks for, in seconds or as a date. `now` stands in for a missing `Date`. */
export function readRetryAfter(headers: Headers, now: number, given?: string | null): number | undefined {
  const value = given ?? headers.get('retry-after') ?? '';
  if (/^\d+(\.\d+)?$/.test(value)) return Number(value) * 1000;
  const date = /[a-z]{3}/i.test(value) && readHttpDate(value);
  if (date) return Math.max(0, date - (dateOf(headers) || now));
}
