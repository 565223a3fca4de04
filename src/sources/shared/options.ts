import { type Data, isBlank, isData, quote, readCurrency, type Reader, readText, refuse } from '../../core/adapting.js';
import type { ClientSettings } from '../../core/index.js';
import { withoutBlanks } from './values.js';

export const reject = (name: string, expected: string, value: unknown): never =>
  refuse(`${name}: expected ${expected}, got ${quote(value)}`);

export const malformed = (expected: string, reply: unknown): never =>
  refuse(`Expected ${expected}, got ${quote(reply)}`, 'invalid-result');

/** Reads one entry of the options, or throws an error that names it. */
export const need = <T>(name: string, value: unknown, read: Reader<T>, expected: string): T =>
  read(value) ?? reject(name, expected, value);

/** The same for an entry that may be left out. */
export const optional = <T>(name: string, value: unknown, read: Reader<T>, expected: string): T | undefined =>
  isBlank(value) ? undefined : need(name, value, read, expected);

/** Refuses entries that nobody reads: a misspelt `holidays` would otherwise promise deliveries on a holiday. */
export function readEntries(name: string, value: unknown, known: readonly string[]): Data {
  if (!isData(value)) return reject(name, 'an object', value);
  for (const key of Object.keys(value)) if (!known.includes(key)) reject(name, `only ${known.join(', ')}`, key);
  return value;
}

const SETTINGS = ['key', 'timeout', 'concurrency', 'clock', 'subscribe'];

/** Checks a factory's options, and gives the settings that it passes on to its client. */
export function readSettings(options: ClientSettings, ...own: string[]): ClientSettings {
  const given = readEntries('options', options, [...own, ...SETTINGS]);
  if (given.clock != null && typeof given.clock !== 'function') reject('clock', 'a function', given.clock);
  return withoutBlanks(Object.fromEntries(SETTINGS.map((name) => [name, given[name]])));
}

/** An option's reader, and what it wants, in words that follow "expected". */
type Option<T> = readonly [read: Reader<T>, expected: string];

/** Reads a factory's own options, each of which may be left out, and the `settings` that it passes on to its client. */
export function readOptions<Own extends object>(
  options: ClientSettings,
  own: { [Name in keyof Own]: Option<Own[Name]> },
): Partial<Own> & { settings: ClientSettings } {
  const found: Data = { settings: readSettings(options, ...Object.keys(own)) };
  for (const [name, option] of Object.entries<Option<unknown>>(own)) {
    found[name] = optional(name, (options as Data)[name], ...option);
  }
  return found as Own & { settings: ClientSettings };
}

export const matching = <Text extends string>(pattern: RegExp, expected: string): Option<Text> => [
  (value) => pattern.exec(readText(value) ?? '')?.[0] as Text | undefined,
  expected,
];

export const CURRENCY: Option<string> = [readCurrency, 'an ISO 4217 code'];
export const OBJECT: Option<Data> = [(value) => (isData(value) ? value : undefined), 'an object'];
/** A shop's address or path, with no slash at the end. */
export const BASE_URL = matching(/^(?=https?:\/\/[^/]|\/)[^\s?#]*?(?=\/*$)/i, 'a URL or a path from "/"');
