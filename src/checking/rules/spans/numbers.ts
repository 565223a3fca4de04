import { readNumeral } from '../text/languages/zh.js';
import { readMentions } from '../text/mentions.js';
import { readDigits } from '../text/numbers.js';
import type { Token } from '../text/tokens.js';
import type { Piece } from './pieces.js';

/** A number with what it measures. `word` is the dimension: empty for a plain number. */
export interface Quantity extends Token {
  readonly role: 'figure';
  readonly value: number;
  readonly size: number;
  /** All the numbers of a size such as 30 × 20 cm. */
  readonly row?: readonly number[];
  /** The 5 in "4.5 out of 5". */
  readonly scale?: number;
}

const UNITS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety';
const FACTORS: Record<string, number> = { dozen: 12, hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9 };

const anyOf = (words: string): string => `(?:${words.replaceAll(' ', '|')})\\b`;
const SMALL = `(?:${anyOf(TENS)}(?:[- ]${anyOf(UNITS)})?|${anyOf(UNITS)})`;
const FACTOR = anyOf(Object.keys(FACTORS).join(' '));

/** Such as "twenty-nine", "a hundred and five", "two and a half" and "half a". */
export const NUMBER_IN_WORDS =
  `\\b(?:(?:${SMALL}|a(?= ${FACTOR}))(?: ${FACTOR}(?:(?: and)? ${SMALL})?){0,4}` +
  `(?: and a half| point(?: ${SMALL}){1,3})?|half an?\\b)|半(?=[斤升年天米]|公斤|个?小时|个月)`;

function readWords(text: string): number {
  const [whole = '', decimals] = text.toLowerCase().split(' point ');
  const small = (word: string): number =>
    TENS.split(' ').includes(word)
      ? TENS.split(' ').indexOf(word) * 10 + 20
      : Math.max(UNITS.split(' ').indexOf(word), 0);
  let [total, group] = [0, 0];
  for (const word of whole.split(/[- ]/)) {
    const factor = FACTORS[word];
    if (!factor) group += word === 'half' ? 0.5 : small(word);
    else if (factor <= 100) group = (group || 1) * factor;
    else [total, group] = [total + (group || 1) * factor, 0];
  }
  return total + group + (decimals ? +`0.${decimals.split(' ').map(small).join('')}` : 0);
}

/** Minutes since midnight. A ratio such as 16:9 looks the same, and needs no other reading to be matched. */
function readClock(text: string): number {
  const [hour = /noon/i.test(text) ? 12 : 24, minute = text.includes('半') ? 30 : 0] = (
    text.replace(/[〇一二三四五六七八九十]+/, readNumeral).match(/\d+(\.\d)?/g) ?? []
  ).map(Number);
  if (/p\.?m|下午|晚上/i.test(text)) return ((hour % 12) + 12) * 60 + minute;
  return (/a\.?m/i.test(text) ? hour % 12 : hour) * 60 + minute;
}

const quantity = (value: number, word = ''): Quantity => ({ role: 'figure', word, value, size: 1 });

/** What a piece is worth, if it is a number, a date or a time. One that cannot be read is `NaN`, which matches nothing. */
export function quantityOf({ kind, raw }: Piece, locale?: string): Quantity | undefined {
  if (kind === 'clock') return quantity(readClock(raw), 'clock');
  if (kind === 'date') {
    const [first, , last] = readMentions(raw, new Map());
    return { ...quantity(first?.value ?? NaN, 'date'), last: last?.value };
  }
  if (kind !== 'digits' && kind !== 'spelled') return;
  if (/\p{sc=Han}/u.test(raw)) return quantity(raw === '半' ? 0.5 : +readNumeral(raw));
  return quantity(kind === 'spelled' ? readWords(raw) : readDigits(raw.normalize('NFKC'), locale));
}
