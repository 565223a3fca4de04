import type { Data } from '../data.js';
import type { Failure } from '../states.js';
import { timeOn } from '../tools/clock.js';
import { type Failed, readThrown } from '../tools/outcome.js';
import type { ToolRequest } from '../tools/types.js';
import type { Asker } from './flight.js';
import { isStale, type Result, timeOf } from './result.js';

/** What a call's `read` is told, and may tell. */
export interface ReadContext {
  /** The query id that the tool was sent. */
  readonly queryId: string;
  /** What came around the result, or the result itself where nothing did. */
  readonly envelope: Data;
  readonly now: number;
  /** Names a part that is unreadable, for the call's `message`. */
  warn(problem: string): void;
  /** Has the call made again at an instant, whatever its age, such as at an order cutoff. */
  repeatAt(time: number): void;
}

export interface WantedCall extends ToolRequest {
  /** The age limits of the values that this call gives, in milliseconds. `Infinity` is no limit. */
  readonly maxAges: readonly number[];
  /** The query withholds the parts that have expired itself. */
  readonly isInParts?: boolean;
  /** Its result may be one account's. */
  readonly personal: boolean;
  /** Where set, the call is only listed, and never runs. */
  readonly refusal?: Failure;
  read(result: Data, context: ReadContext): unknown;
}

/** A result as one query has read it. */
interface Reading {
  readonly state: 'known';
  readonly result: Result;
  readonly problems: string[];
  /** How far the query's clock is ahead of the one that dated the result. */
  readonly lead: number;
  value?: unknown;
  deadline: number;
}

/** What one query knows of one call: the results as it reads them, aged on its own clock. */
export class Known {
  /** The last good result. It stays while the call is repeated, and if that fails. */
  reading?: Reading;
  /** How old that result was when the query got it. */
  #ageOnArrival = 0;
  /** How the call last failed. It has a `result` if it was made. */
  failed?: { readonly outcome: Failed; readonly result?: Result };
  readonly #reads = new WeakMap<Result, Reading | Failure | Promise<unknown>>();

  constructor(
    readonly call: WantedCall,
    readonly asker: Asker,
  ) {
    if (call.refusal) this.fail(call.refusal);
  }

  /** When the last good result was checked, on the query's clock. It is `NaN` with none. */
  get checkedAt(): number {
    return this.reading ? timeOf(this.reading.result) + this.reading.lead : NaN;
  }

  get arrivedAt(): number {
    return this.checkedAt + this.#ageOnArrival;
  }

  /** The call's age limits that the last good result has passed. What arrived stale never turns fresh. */
  expiredAt(now: number): number[] {
    const times = [now, this.arrivedAt];
    return this.call.maxAges.filter((maxAge) => times.some((time) => isStale(this, maxAge, time)));
  }

  hasExpired(now: number): boolean {
    return now >= (this.reading?.deadline ?? Infinity) || this.expiredAt(now).length > 0;
  }

  /** Whether a result that is already there is good enough to make no call. */
  willDo(result: Result): boolean {
    const { clock } = this.asker;
    const [checkedAt, now] = [timeOf(result, clock), timeOn(clock)];
    const maxAges = [result.maxAge ?? Infinity, ...this.call.maxAges];
    if (maxAges.some((maxAge) => isStale({ checkedAt }, maxAge, now))) return false;
    return !(now >= (this.#read(result) as Reading).deadline);
  }

  /** Gives a promise, and takes nothing, while the call's `read` is still at work on the result. */
  take(result: Result, arrivedAt = timeOn(this.asker.clock)): Promise<unknown> | undefined {
    const read = this.#read(result);
    if (read instanceof Promise) return read;
    if (read.state !== 'known') return void this.fail(read, result);
    this.reading = read;
    this.failed = undefined;
    this.#ageOnArrival = arrivedAt - this.checkedAt;
  }

  fail(outcome: Failure, result?: Result): void {
    if (outcome.state === 'blocked' || outcome.reason === 'not-found') this.reading = undefined;
    this.failed = { outcome, result };
  }

  /** Reads a result once. */
  #read(result: Result): Reading | Failure | Promise<unknown> {
    const { outcome, queryId = this.asker.queryId } = result;
    if (outcome.state !== 'known') return outcome;
    if (this.#reads.has(result)) return this.#reads.get(result)!;
    const { clock } = this.asker;
    const lead = timeOf(result, clock) - timeOf(result);
    const reading: Reading = { state: 'known', result, problems: [], deadline: Infinity, lead };
    const succeed = (value: unknown): unknown => this.#reads.set(result, Object.assign(reading, { value }));
    const fail = (error: unknown): unknown => this.#reads.set(result, readThrown(error));
    try {
      const value = this.call.read(outcome.value, {
        queryId,
        envelope: outcome.envelope,
        now: timeOn(clock),
        warn: (problem) => void reading.problems.push(problem),
        repeatAt: (time) => void (reading.deadline = Math.min(reading.deadline, time)),
      });
      if (value instanceof Promise) this.#reads.set(result, value.then(succeed, fail));
      else succeed(value);
    } catch (error) {
      fail(error);
    }
    return this.#reads.get(result)!;
  }
}
