import { DAY, MONTH, YEAR } from '../text/languages/en.js';
import { NUMERAL } from '../text/languages/zh.js';
import { stem } from '../text/tokens.js';
import { minorDigits } from '../../../core/values/currencies.js';
import { NUMBER_IN_WORDS } from './numbers.js';

/** The smallest part of a text that is read: a word, a number, a date, or any other sign. */
export interface Piece {
  readonly kind: 'reference' | 'address' | 'date' | 'clock' | 'digits' | 'spelled' | 'word' | 'sign';
  readonly raw: string;
  /** The same for each spelling and form of it. */
  readonly key: string;
  readonly start: number;
  readonly end: number;
}

const NUMBER_ZH = '[\\d〇一二三四五六七八九十]';
/** A letter of a script that has spaces. In the others, each character is a piece. */
const LETTER = '(?:(?![\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}])[\\p{L}\\p{M}])';
/** A day of the month, unless it is the start of a measure, as in "in May 5 kg". */
const DAY_ALONE = `${DAY}(?![.,:]\\d)`;

/** The first that fits is taken. */
const PATTERNS: Record<Piece['kind'], string> = {
  reference: '\\{\\{[^{}\\n]{1,300}\\}\\}',
  address: '\\b(?:https?://|www\\.)[!-~]*[\\w/]',
  date: [
    '\\b\\d{4}[-/]\\d\\d?[-/]\\d\\d?\\b',
    `\\b${YEAR}, ${MONTH}(?: ${DAY_ALONE})?`,
    `\\b${DAY} (?:of )?${MONTH}(?:,? ${YEAR})?`,
    `\\b${MONTH}\\.? ${DAY_ALONE}(?:[-–]${DAY})?(?:,? ${YEAR})?`,
    `\\b${MONTH},? (?:of )?${YEAR}`,
    `(?:${NUMBER_ZH}{4} ?年 ?)?${NUMBER_ZH}{1,2} ?月(?: ?${NUMBER_ZH}{1,3} ?[日号](?:[至到~-] ?\\d\\d? ?[日号])?)?`,
  ].join('|'),
  clock: [
    '\\b\\d\\d?(?::\\d\\d)?\\s?[ap](?:m\\b|\\.m\\.)',
    '\\b\\d\\d?(?:\\.\\d)?:\\d\\d?\\b',
    '\\b(?:noon|midnight)\\b',
    `(?:[上中下]午|[早晚]上) ?${NUMBER_ZH}{1,3}(?:[点时]半?|:\\d\\d)`,
    '\\d\\d?点半?(?=[之以]?前)',
  ].join('|'),
  digits: `\\d+(?:\\.\\d+)?[万千](?![克米瓦卡])|(?:(?<![^\\s(])[-−])?(?:(?<![^\\s($])\\.)?\\p{N}+(?:[.,'’．]\\p{N}+|[\\u00a0\\u202f]\\d{3}\\b)*`,
  spelled: `${NUMBER_IN_WORDS}|${NUMERAL.source}`,
  word: [
    "n['’]t\\b|[a-z]+?(?=n['’]t\\b)|['’](?:s|ll|d|re|ve|m)\\b",
    // After a number come a unit or a times sign, and then maybe the next number: 1h30, 30x20.
    `(?<=\\d)(?:c?m[2²]|x(?=\\d)|${LETTER}+)`,
    `[a-z]+-by\\b|[a-z][a-z\\d]*\\d[a-z\\d]*|c?m²|${LETTER}+`,
  ].join('|'),
  sign: '\\S',
};

const KINDS = Object.keys(PATTERNS) as Piece['kind'][];

let pattern: RegExp | undefined;

function keyOf(kind: Piece['kind'], raw: string): string {
  const plain = raw.normalize('NFKC').replace('’', "'");
  return kind === 'word' ? stem(plain.replace('-', '')) : plain.toLowerCase();
}

/** A price such as USD59 looks like a code. */
const currencyPrefix = (raw: string): string | undefined =>
  /^[A-Z]{3}\d/.test(raw) && (raw.startsWith('RMB') || minorDigits(raw.slice(0, 3)) >= 0) ? raw.slice(0, 3) : undefined;

/** Cuts a text into pieces. A hyphen inside a word or a name is no piece, so "Wi-Fi" is "Wi Fi". */
export function cut(text: string): Piece[] {
  pattern ??= new RegExp(KINDS.map((kind) => `(?<${kind}>${PATTERNS[kind]})`).join('|'), 'giu');
  pattern.lastIndex = 0;
  const pieces: Piece[] = [];
  for (let match; (match = pattern.exec(text));) {
    const { index: start, groups } = match;
    const kind = KINDS.find((name) => groups![name])!;
    const raw = currencyPrefix(match[0]) ?? match[0];
    const end = (pattern.lastIndex = start + raw.length);
    const isHyphen = /^[-‑_]$/.test(raw) && /^(\p{L}.[\p{L}\d]|\d.\p{L})$/u.test(text.slice(start - 1, end + 1));
    if (!isHyphen) pieces.push({ kind, raw, key: keyOf(kind, raw), start, end });
  }
  return pieces;
}
