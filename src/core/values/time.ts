import { type Reader, spelled } from './scalars.js';

export const HOUR_MS = 3_600_000;
export const DAY_MS = 86_400_000;

/** Year first, so never ambiguous: `2026-11-09`, `2026/11/9`, `2026.11.09`, `2026年11月9日`, `20261109`. */
const DAY = /^(\d{4})(?:[-/.年](\d\d?)[-/.月](\d\d?)日?|(\d\d)(\d\d))$/;
const INSTANT =
  /^(\S{8,11})[T ](\d\d):?(\d\d)(?::?(\d\d)(?:[.,](\d+))?)? ?(?:Z|UTC|GMT|([+-])(\d\d):?(\d\d)?)(?:\[[\w/+-]+\])?$/i;

/** A calendar day that exists, as `YYYY-MM-DD`. */
export const readDate: Reader<string> = spelled(DAY, (match) => {
  const [year, month, day] = match.slice(1).filter(Boolean);
  const date = `${year}-${month!.padStart(2, '0')}-${day!.padStart(2, '0')}`;
  // 30 February parses in some engines, as a day in March.
  return new Date(date).getUTCDate() === Number(day) ? date : undefined;
});

const readInstantText = spelled(
  INSTANT,
  ([, day, hour, minute, second = '00', fraction = '', sign = '+', hours = '00', minutes = '00']) => {
    const date = readDate(day);
    const millis = fraction.padEnd(3, '0').slice(0, 3);
    return date ? Date.parse(`${date}T${hour}:${minute}:${second}.${millis}${sign}${hours}:${minutes}`) : undefined;
  },
);

/** A `Date`, or ISO 8601 with an offset, as milliseconds. A time with no offset names no instant and is refused. */
export const readInstant: Reader<number> = (value) => {
  const time = value instanceof Date ? value.getTime() : readInstantText(value);
  return Number.isNaN(time) ? undefined : time;
};

/** Milliseconds since 1970 as an ISO 8601 instant. */
export const toIso = (time: number): string => new Date(time).toISOString();
