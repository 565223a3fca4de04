import { type Data, isBlank, isData } from '../data.js';
import { toIso } from '../values/time.js';
import { unwrap } from './outcome.js';
import { readStamp, UNDATED } from './stamp.js';

/** Gives a result the `checkedAt` that `choose` picks, knowing the result's own. It never changes the result itself. */
function stamp(result: unknown, choose: (own: unknown) => unknown): unknown {
  const value = unwrap(result);
  if (!isData(value)) return result;
  // Records are as old as their snapshot.
  const times = [value.checkedAt, (result as Data).checkedAt, value.recordIds ? value.snapshotAt : undefined];
  const dated = { ...value, checkedAt: choose(times.find((time) => !isBlank(time))) };
  return value === result ? dated : { ...(result as Data), value: dated };
}

/** A stored result at its own age: the time that it names, else the time when it was obtained, if that is known. */
export const asReplay = (result: unknown, obtainedAt: unknown): unknown =>
  stamp(result, (own) => own ?? (isBlank(obtainedAt) ? UNDATED : obtainedAt));

/** A result that is known to be from `time` or earlier, whatever it says itself. */
export const noNewerThan = (result: unknown, time: number): unknown =>
  stamp(result, (own) => (own === undefined || readStamp(own)! > time ? toIso(time) : own));
