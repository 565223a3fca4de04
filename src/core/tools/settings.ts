const DEFAULT_TIMEOUT = 8000;
const DEFAULT_CONCURRENCY = 6;
/** A longer timer would fire at once. */
export const MAX_TIMER = 2 ** 31 - 1;

/** The first setting that makes sense, as a number. */
const setting = (...values: unknown[]): number => values.map(Number).find((value) => value > 0)!;

export const timeoutOf = (...values: unknown[]): number => Math.min(setting(...values, DEFAULT_TIMEOUT), MAX_TIMER);
export const concurrencyOf = (...values: unknown[]): number => setting(...values, DEFAULT_CONCURRENCY);
