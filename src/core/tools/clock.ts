import type { Clock } from './types.js';

/** What a client has learnt about time. */
export interface ClockMemory {
  /** How far the server is ahead of this device, in milliseconds. */
  skew: number;
  /** When the data that the client replays was first obtained. */
  obtainedAt?: () => number;
}

/** A clock that may correct itself. */
export type LearningClock = Clock & { memory?: ClockMemory };

/** Notes the time `age` ms ago. It is read later, so that it follows a correction of the clock in between. */
export function markTime(clock: LearningClock, age = 0): () => number {
  const skew = (): number => clock.memory?.skew ?? 0;
  const uncorrected = clock() - skew() - age;
  return () => uncorrected + skew();
}

/** A client that is made anew on each render must not forget the server's time, nor make its data younger. */
export function handOverMemory(from?: LearningClock, to?: LearningClock): void {
  if (from?.memory && to?.memory) to.memory = from.memory;
}
