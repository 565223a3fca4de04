import { type Data, fold, identity, isBlank, isData, readBoolean, readNumber, readText } from '../../core/adapting.js';

/** One value or a list of them, as a list. */
export const listOf = (value: unknown): unknown[] => [value].flat().filter((item) => item != null);

/** The objects in a list, or the one object. */
export const objectsIn = (value: unknown): Data[] => listOf(value).filter(isData);

/** What each of the objects in a list has under one key. */
export const pluck = (list: unknown, key: string): unknown[] => objectsIn(list).map((item) => item[key]);

/** The value that all have, if they agree. */
export const common = <T>(values: readonly T[]): T | undefined =>
  new Set(values.map(identity)).size === 1 ? values[0] : undefined;

/** Those that pass a test, or all of them if none does. */
export const preferring = <T>(items: readonly T[], test: (item: T) => boolean): readonly T[] =>
  items.some(test) ? items.filter(test) : items;

/** Puts the values of each key together. */
export function gather<Key, Value>(entries: Iterable<readonly [Key, Value]>): Map<Key, Value[]> {
  const lists = new Map<Key, Value[]>();
  for (const [key, value] of entries) (lists.get(key) ?? lists.set(key, []).get(key)!).push(value);
  return lists;
}

/** Reads a table that is written as `key value,key value`. */
export const tableOf = (text: string): Map<string, string> =>
  new Map(text.split(',').map((entry) => entry.split(/ (.*)/) as [string, string]));

export const withoutBlanks = (data: object): Data =>
  Object.fromEntries(Object.entries(data).filter(([, value]) => !isBlank(value)));

/** For a flag that is sent only where it is false, such as `ships`. */
export const onlyIfFalse = (flag: unknown): false | undefined => (readBoolean(flag) === false ? false : undefined);

/** The parts of a name or a label, each once, as a line of text. */
export const joinText = (parts: readonly unknown[]): string =>
  [...new Set(parts.map(readText))].filter(Boolean).join(', ');

/** Spellings of a figure that can mean only one thing, each with its whole part and its fraction. */
const FIGURES = [
  /^(\d+|\d{1,3}(?:\.\d{3})+),(\d\d?|\d{4,})$/,
  /^(\d{1,3}(?:,\d\d)*(?:,\d{3})+)\.(\d+)$/,
  /^(\d{1,3}(?:,\d{2,3})+,\d{3}|\d{1,3}(?:\.\d{3}){2,})()$/,
];

/** Also reads `29,90`, `1.299,00`, `1 299,00` and `1,299.00`. `1,299` is refused: it may be either. */
export function readFigure(value: unknown): number | undefined {
  if (typeof value !== 'string') return readNumber(value);
  const text = value.trim().replace(/(?<=\d)[\s'’](?=\d{3}(?!\d))/g, '');
  const [, whole, fraction] = FIGURES.map((pattern) => pattern.exec(text)).find(Boolean) ?? [];
  return readNumber(whole ? `${whole.replace(/\D/g, '')}.${fraction}` : text);
}

/** The last word of a schema.org term, which may be bare, prefixed or a URL. */
export const term = (value: unknown): string => fold(readText(value) ?? '').replace(/^.*[/:#](?=.)|[/_-]/g, '');

/** Resolves a link against the page that it came from. With no such page it stays as it is. */
export function toUrl(value: unknown, base: string | undefined = globalThis.location?.href): string | undefined {
  const link = readText(value);
  try {
    return link && new URL(link, base).href;
  } catch {
    return link;
  }
}
