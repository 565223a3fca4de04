import type { Data } from '../data.js';
import type { Failure } from '../states.js';
import { skewOf, timeOn } from '../tools/clock.js';
import { readThrown } from '../tools/thrown.js';
import type { Clock, ToolRequest } from '../tools/types.js';
import type { Asker } from './flight.js';
import { isStale, type Times } from './freshness.js';
import { leadOver, type Result, timeOf } from './result.js';

/** No age limit covers a denial or a list of records. A stored one stands in for a call for this long. */
const STORED_MAX_AGE = 300_000;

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
  /** Its result may be one account's. */
  readonly personal: boolean;
  /** Where set, the call is only listed, and never runs. */
  readonly refusal?: Failure;
  read(result: Data, context: ReadContext): unknown;
}

/** A result as one query has read it. */
export interface Reading {
  readonly result: Result;
  readonly value: unknown;
  readonly problems: readonly string[];
  /** When the query got it, and by how much the result's clock had been corrected then. */
  readonly receivedAt: number;
  readonly skew: number;
  readonly deadline: number;
}

/** What one query knows of one call: the results as it reads them, aged on its own clock. */
export class Known {
  /** The last good result. It stays while the call is repeated, and if that fails. */
  reading?: Reading;
  /** How the call last failed. It has a `result` if it was made. */
  failed?: { readonly outcome: Failure; readonly result?: Result };
  readonly #call: WantedCall;
  readonly #asker: Asker;
  #lead?: { result: Result; clock: Clock; ms: number };
  #lastRead?: [Result, Reading | Failure | Promise<void>];

  constructor(call: WantedCall, asker: Asker) {
    this.#call = call;
    this.#asker = asker;
    this.failed = call.refusal && { outcome: call.refusal };
  }

  /** Whether a result that is already there is good enough to make no call. */
  willDo(result: Result): boolean {
    const { outcome } = result;
    const now = timeOn(this.#asker.clock);
    const checkedAt = this.#timeOf(result);
    const isUncovered = outcome.state !== 'known' || !!outcome.value.recordIds;
    if (isUncovered && checkedAt >= 0 && isStale({ checkedAt }, STORED_MAX_AGE, now)) return false;
    if (this.#call.maxAges.some((maxAge) => isStale({ checkedAt }, maxAge, now))) return false;
    const read = this.#read(result);
    return !('deadline' in read) || now < read.deadline;
  }

  /** The times of the last good result, on the query's clock. */
  get times(): Times | undefined {
    const { reading } = this;
    if (!reading) return;
    const checkedAt = this.#timeOf(reading.result);
    const turnedBack = Math.min(skewOf(reading.result.clock) - reading.skew, 0);
    return { checkedAt, receivedAt: reading.receivedAt + turnedBack };
  }

  get failedAt(): number | undefined {
    return this.failed?.result && this.#timeOf(this.failed.result);
  }

  hasExpired(now: number): boolean {
    const { times } = this;
    return !!times && (now >= this.reading!.deadline || this.#call.maxAges.some((age) => isStale(times, age, now)));
  }

  #timeOf(result: Result): number {
    const { clock } = this.#asker;
    // Measured once, as two readings of two clocks would differ by a millisecond.
    if (this.#lead?.result !== result || this.#lead.clock !== clock) {
      this.#lead = { result, clock, ms: leadOver(result, clock) };
    }
    return timeOf(result) + this.#lead.ms;
  }

  /** A promise while `read` is still at work on a result. Until then, the result cannot be taken. */
  waitFor(result: Result): Promise<void> | undefined {
    const read = this.#read(result);
    return read instanceof Promise ? read : undefined;
  }

  /** Reads a result once. */
  #read(result: Result): Reading | Failure | Promise<void> {
    if (this.#lastRead?.[0] === result) return this.#lastRead[1];
    const { outcome, queryId = this.#asker.queryId } = result;
    if (outcome.state !== 'known') return outcome;
    const now = timeOn(this.#asker.clock);
    const problems: string[] = [];
    let deadline = Infinity;
    const readingOf = (value: unknown): Reading => ({ result, value, problems, receivedAt: now, skew: 0, deadline });
    const keep = (read: Reading | Failure): void => void (last[1] = read);
    const last: [Result, Reading | Failure | Promise<void>] = [result, undefined!];
    try {
      const value = this.#call.read(outcome.value, {
        queryId,
        envelope: outcome.envelope,
        now,
        warn: (problem) => void problems.push(problem),
        repeatAt: (time) => void (deadline = Math.min(deadline, time)),
      });
      last[1] = value instanceof Promise ? value.then(readingOf, readThrown).then(keep) : readingOf(value);
    } catch (error) {
      keep(readThrown(error));
    }
    return (this.#lastRead = last)[1];
  }

  take(result: Result, receivedAt = timeOn(this.#asker.clock)): void {
    const read = this.#read(result);
    if (read instanceof Promise) return;
    if (!('deadline' in read)) return this.fail(read, result);
    this.reading = { ...read, receivedAt, skew: skewOf(result.clock) };
    this.failed = undefined;
  }

  fail(outcome: Failure, result?: Result): void {
    if (outcome.state === 'blocked' || outcome.reason === 'not-found') this.reading = undefined;
    this.failed = { outcome, result };
  }
}
