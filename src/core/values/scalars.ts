import { fold } from '../data.js';
import { type Reader, spelled } from './reader.js';

const finite: Reader<number> = (value) => (Number.isFinite(value) ? (value as number) : undefined);
const decimal = spelled(/^[+-]?(\d+(\.\d*)?|\.\d+)$/, ([text]) => finite(Number(text)));

/** A finite number or a plain decimal string. `"1,234"` is refused: it means different numbers in different countries. */
export const readNumber: Reader<number> = (value) => {
  const number = typeof value === 'string' ? decimal(value) : finite(value);
  return number === 0 ? 0 : number; // never -0
};

export const readInteger: Reader<number> = (value) => {
  const number = readNumber(value);
  return Number.isSafeInteger(number) ? number : undefined;
};

export const readText: Reader<string> = (value) =>
  typeof value === 'string' ? value.trim() : finite(value)?.toString();

export const readBoolean: Reader<boolean> = (value) => {
  const word = typeof value === 'object' ? '' : fold(value);
  return /^(true|1)$/.test(word) || (/^(false|0)$/.test(word) ? false : undefined);
};
