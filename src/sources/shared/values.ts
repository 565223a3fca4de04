import { type Data, fold, identity, isBlank, isData, readNumber, readText } from '../../core/adapting.js';
import { listOf } from './options.js';

/** The objects in a list, or the one object. */
export const objectsIn = (value: unknown): Data[] => listOf(value).filter(isData);

/** The value that all have, if they agree. */
export const common = <T>(values: readonly T[]): T | undefined =>
  new Set(values.map(identity)).size === 1 ? values[0] : undefined;

export const withoutBlanks = (data: object): Data =>
  Object.fromEntries(Object.entries(data).filter(([, value]) => !isBlank(value)));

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
