import { fold } from '../data.js';

/** Turns a value as a tool sent it into its clean form, or into `undefined` where it cannot be read. */
export type Reader<T> = (value: unknown) => T | undefined;

/** Reads a string that, trimmed, matches `pattern`. `convert` turns the match into the value. */
export const spelled =
  <T>(pattern: RegExp, convert: (match: RegExpExecArray) => T | undefined): Reader<T> =>
  (value) => {
    const match = typeof value === 'string' && pattern.exec(value.trim());
    return match ? convert(match) : undefined;
  };

const finite: Reader<number> = (value) => (Number.isFinite(value) ? (value as number) : undefined);
const decimal = spelled(/^[+-]?(\d+(\.\d*)?|\.\d+)$/, ([text]) => finite(Number(text)));

/** A finite number or a plain decimal string. `"1,234"` is refused: it means different numbers in different countries. */
export const readNumber: Reader<number> = (value) => {
  const number = typeof value === 'string' ? decimal(value) : finite(value);
  return number === 0 ? 0 : number; // never -0
};

/** Reads a whole number, also from a string. */
export const readInteger: Reader<number> = (value) => {
  const number = readNumber(value);
  return Number.isSafeInteger(number) ? number : undefined;
};

/** Reads a string, trimmed, or a number as a string. */
export const readText: Reader<string> = (value) =>
  typeof value === 'string' ? value.trim() : finite(value)?.toString();

/** Reads true, yes or 1, and false, no or 0. */
export const readBoolean: Reader<boolean> = (value) => {
  const word = typeof value === 'object' ? '' : fold(value);
  return /^(true|yes|1)$/.test(word) || (/^(false|no|0)$/.test(word) ? false : undefined);
};

/** Reads one of these words, whatever its case. */
export const oneOf =
  <T extends string>(...words: readonly T[]): Reader<T> =>
  (value) =>
    words.find((word) => word === fold(readText(value)));

/** Equal for two spellings of one value, such as `-1` and `"-1.0"`, or `"N/A"` and `" n/a"`. */
export const looseForm = (value: unknown): number | string => readNumber(value) ?? fold(value);

/** Whether a string such as `"1.200"` could be a whole number with a dot between its thousands. */
export const looksGrouped = (value: unknown): boolean =>
  typeof value === 'string' && /^[+-]?[1-9]\d{0,2}\.\d{3}$/.test(value.trim());

/** Drops the error of a multiplication or division, so that 1.1 kg is 1100 g exactly. */
export const tidy = (figure: number): number => Number(figure.toPrecision(12));
