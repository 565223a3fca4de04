import { quote } from '../data.js';
import { traitsOf } from './traits.js';
import type { Clock } from './types.js';

/** The last instant that a `Date` can hold. */
export const LAST_INSTANT = 8.64e15;

export const deviceClock: Clock = () => Date.now();

/** Throws where a host's clock does, or gives no time. */
export function readClock(clock: Clock): number {
  const reading = clock();
  const time = Number(reading ?? NaN);
  if (Math.abs(time) < LAST_INSTANT) return time;
  throw new Error(`expected milliseconds since 1970, got ${quote(reading)}`);
}

/** The time now. The device stands in for a broken clock, whose own query fails with the cause. */
export function timeOn(clock: Clock): number {
  try {
    return readClock(clock);
  } catch {
    return Date.now();
  }
}

/** By how much a clock has been corrected so far. */
export function skewOf(clock?: Clock): number {
  const { server } = traitsOf(clock);
  return server?.correctsClock ? server.time.skew : 0;
}

/** What `clock` read when the device's clock read `deviceTime`. */
export const onClock = (clock: Clock, deviceTime: number): number => clock() - (Date.now() - deviceTime);
