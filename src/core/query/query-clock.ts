import { quote } from '../data.js';
import { type Failure, failure } from '../states.js';
import { onClock, skewOf, type Timekeeper } from '../tools/clock.js';
import { readThrown } from '../tools/thrown.js';

/** The last instant that a `Date` can hold. */
export const LAST_INSTANT = 8.64e15;

/** The one clock of a query: that of the first of its timekeepers to have one. Reading it never throws. */
export class QueryClock {
  /** Why the last reading was no time, in which case the device's clock stood in. */
  fault?: Failure;
  readonly #candidates: () => readonly (Timekeeper | null | undefined)[];

  constructor(candidates: () => readonly (Timekeeper | null | undefined)[]) {
    this.#candidates = candidates;
  }

  get keeper(): Timekeeper {
    const keepers = this.#candidates().filter((keeper) => typeof keeper?.clock === 'function') as Timekeeper[];
    // A host may hand a client's clock to an element. It is the client that knows of corrections to it.
    return keepers.findLast(({ clock }) => clock === keepers[0]!.clock) ?? {};
  }

  readonly now = (): number => {
    try {
      const reading = (this.keeper.clock ?? Date.now)();
      const time = Number(reading ?? NaN);
      if (!(Math.abs(time) < LAST_INSTANT)) throw new Error(`expected milliseconds since 1970, got ${quote(reading)}`);
      this.fault = undefined;
      return time;
    } catch (error) {
      this.fault = failure('failed', `clock: ${readThrown(error).message ?? 'it threw'}`);
      return Date.now();
    }
  };

  /** Notes the time now. It is read later, so that it follows a correction or a change of clocks in between. */
  readonly mark = (): (() => number) => {
    const { keeper } = this;
    const uncorrected = this.now() - skewOf(keeper);
    const onDevice = Date.now();
    return () => (this.keeper.clock === keeper.clock ? uncorrected + skewOf(keeper) : onClock(this.now, onDevice));
  };
}
