/** Helpers for data of unknown shape, as tools, models and hosts send it. */

export type Data = Record<string, unknown>;

/** Whether a value is an object and no list. */
export const isData = (value: unknown): value is Data =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A string as it is, and nothing else. */
export const asText = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
/** A list as it is. Anything else is an empty one. */
export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const isSameList = (a: readonly unknown[] | undefined, b: readonly unknown[]): boolean =>
  a?.length === b.length && a.every((item, index) => item === b[index]);

/** Works something out once for each object. */
export function once<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key)!;
}

/** Makes a function that keeps what it last made for each object, for as long as `from` has the same items. */
export function memo<Value>(): (key: object, from: readonly unknown[], make: () => Value) => Value {
  const last = new WeakMap<object, [readonly unknown[], Value]>();
  return (key, from, make) => {
    if (!isSameList(last.get(key)?.[0], from)) last.set(key, [from, make()]);
    return last.get(key)![1];
  };
}

/** Calls a host's function. As with an event's listener, a fault in it is logged and stops nothing else. */
export function safely(call: () => unknown): void {
  try {
    call();
  } catch (error) {
    console.error(error);
  }
}

/** Absent, `null`, or a string of nothing but spaces. */
export const isBlank = (value: unknown): boolean => value == null || (typeof value === 'string' && !value.trim());

/** Follows own properties only, so that `constructor` and `__proto__` are just absent keys. */
export function dig(value: unknown, ...keys: readonly string[]): unknown {
  for (const key of keys) {
    value = typeof value === 'object' && value && Object.hasOwn(value, key) ? (value as Data)[key] : undefined;
  }
  return value;
}

/** Ids are opaque: `42` is `"42"`, and `"007"` is not `7`. Anything else is no id. */
export const toId = (value: unknown): string | undefined =>
  (typeof value === 'string' && value.trim()) || Number.isFinite(value) ? String(value) : undefined;

/** Lower case with no spaces, for values that people spell in several ways. */
export const fold = (value: unknown): string => String(value).replace(/\s/g, '').toLowerCase();

/** Parses JSON text. Any other value, and text that is not JSON, comes back unchanged. */
export function parseIfJson(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** JSON with sorted keys: equal by value means equal text. */
export const identity = (value: unknown): string =>
  JSON.stringify(value, (_, item: unknown) =>
    isData(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item,
  );

/** A short name for a text, from which the text cannot be read back (64-bit FNV-1a). */
export function digest(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const char of text) hash = BigInt.asUintN(64, (hash ^ BigInt(char.codePointAt(0)!)) * 0x100000001b3n);
  return hash.toString(36);
}

/** Copies arrays and plain objects in depth. Unlike `structuredClone`, it takes proxies, and leaves functions be. */
export function copy<T>(value: T): T {
  if (Array.isArray(value)) return value.map(copy) as T;
  if (value instanceof Date) return new Date(value) as T;
  if (!isData(value) || ![null, Object.prototype].includes(Object.getPrototypeOf(value))) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copy(item)])) as T;
}

const escapeControl = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** A short, safe quotation of any value, for error messages. Controls that would turn the text around are spelt out. */
export function quote(value: unknown): string {
  try {
    const text = typeof value === 'number' ? `${value}` : (JSON.stringify(value) ?? typeof value);
    return text.slice(0, 80).replace(/\p{Bidi_Control}/gu, escapeControl);
  } catch {
    return typeof value;
  }
}

/** Freezes in depth and drops `undefined` properties. It stops at what is already frozen, so shared parts cost nothing. */
export function freeze<T>(value: T): T {
  if (typeof value === 'object' && value && !Object.isFrozen(value)) {
    for (const key of Object.keys(value)) {
      const item = (value as Data)[key];
      if (item === undefined) delete (value as Data)[key];
      else if (typeof item === 'object') freeze(item);
    }
    Object.freeze(value);
  }
  return value;
}
