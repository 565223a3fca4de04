import type { Clock, ToolClient } from './types.js';

/** Whoever has the clock: a client, or a host that set its own. With no `clock`, it is the device's. */
export type Timekeeper = Pick<ToolClient, 'clock' | 'memory'>;

/** By how much a clock has been corrected so far. */
export const skewOf = ({ memory }: Timekeeper): number => memory?.server?.skew ?? 0;

/** What `clock` read when the device's clock read `deviceTime`. */
export const onClock = (clock: Clock, deviceTime: number): number => clock() - (Date.now() - deviceTime);

/** Notes the time `age` ms ago. It is read later, so that it follows a correction of the clock in between. */
export function markTime(keeper: Timekeeper, age = 0): () => number {
  const uncorrected = (keeper.clock ?? Date.now)() - skewOf(keeper) - age;
  return () => uncorrected + skewOf(keeper);
}
