/** Reads the figure that starts at a place in a text: a date, a time, an identifier, or a number with its unit. */
import { once } from '../../../core/data.js';
import { minorDigits } from '../../../core/values/currencies.js';
import { convert } from '../../../core/values/units.js';
import type { Day, Figure } from '../shapes.js';
import { anyOf, LETTER, type Lexicon } from './lexicon.js';
import { plainFigure } from './words.js';

type Groups = Partial<Record<string, string>>;

const BASE_UNITS = ['g', 'l', 'm', 's', 'month', 'w', 'wh', 'mah', 'hz', 'kb'];

/** What a word measures, where it is a unit or a currency. */
export function unitOf(text: string, { units, currencies }: Lexicon): Partial<Figure> | undefined {
  const word = text.toLowerCase().replaceAll('-', ' ');
  const codes = currencies.get(word) ?? (minorDigits(text) >= 0 && text !== 'ALL' ? text : undefined);
  if (codes) return { dimension: 'money', currencies: codes };
  const listed = units.get(word);
  if (listed === 'cent') return { dimension: 'money', size: 0.01 };
  // The kit's table of units lacks the Chinese pound.
  if (listed === 'jin') return { dimension: 'g', size: 500, unit: text };
  const dimension = BASE_UNITS.find((base) => convert(1, listed ?? text, base));
  if (dimension) return { dimension, size: convert(1, listed ?? text, dimension), unit: text };
  return listed ? { dimension: listed, unit: text } : undefined;
}

/** Case and punctuation do not count in an identifier. Stars stand for what is hidden. */
export const codeOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d*]/gu, '');

/** Only a lone separator before three digits is in doubt, and the locale decides that. */
function readDigits(text: string, { hasDecimalComma }: Lexicon): Figure {
  const [, whole = text, separator, tail = ''] = /^(.*)([.,])(\d+)$/.exec(text) ?? [];
  const isLone = /^\d{1,3}$/.test(whole) && whole !== '0';
  const isGroup = tail.length === 3 && (isLone ? (separator === '.') === hasDecimalComma : whole.includes(separator!));
  const decimals = isGroup ? '' : tail;
  const value = +`${(isGroup ? text : whole).replace(/\D/g, '')}.${decimals}`;
  return plainFigure(value, { step: 10 ** -decimals.length, code: /^\d+$/.test(text) ? text : undefined });
}

/** Reads "one hundred and five", "七百八" and "零点七八". What is no one number, as "七八百" is, gives `NaN`. */
function readSpelled(text: string, { numbers }: Lexicon): number {
  const [whole = [], decimals = []] = text
    .toLowerCase()
    .split(/[点點]/)
    .map((part) => (part.match(/[\u3041-\u9fff]|\p{L}+/gu) ?? []).flatMap((word) => numbers.get(word) ?? []));
  const isChinese = /[\u3041-\u9fff]/.test(text);
  let [total, part, digit, scale] = [0, 0, 0, 1];
  for (const value of whole) {
    const isScale = /^10+$/.test(`${value}`) && (value > 10 || isChinese);
    if (!isScale) digit = digit % 10 ? NaN : digit + value;
    else if (value >= (isChinese ? 1e4 : 1e3)) [total, part, digit] = [total + (part + digit || 1) * value, 0, 0];
    else [part, digit] = [part + (digit === 0 ? 1 : digit) * value, 0];
    if (isScale || !value) scale = isChinese ? value : 1;
  }
  // 七百八 is 780.
  return total + part + digit * Math.max(scale / 10, 1) + +`0.${decimals.join('')}`;
}

const readWhole = (text: string | undefined, lexicon: Lexicon): number | undefined =>
  text === undefined ? text : (lexicon.months.get(text.toLowerCase()) ?? (+text || readSpelled(text, lexicon)));

function readDay(groups: Groups, lexicon: Lexicon): Figure | undefined {
  const { first, second, again, weekday = again, month = '' } = groups;
  // These are words too, unless they have a capital.
  if (/^(may|mar|march|sat|sun|wed)$/.test(weekday ?? month) && !lexicon.hasDecimalComma) return;
  const isDayFirst = +first! > 12 || lexicon.hasDecimalComma || groups.mark === '.';
  const [year, ...parts] = [
    groups.year ?? (groups.shortYear && `20${groups.shortYear}`),
    groups.month ?? second,
    groups.day ?? first,
  ].map((part) => readWhole(part, lexicon));
  if (first && !isDayFirst) parts.reverse();
  const day: Day = { year, month: parts[0], day: parts[1], weekday: lexicon.weekdays.get(`${weekday}`.toLowerCase()) };
  return plainFigure(NaN, { dimension: 'date', day, isSpelled: !day.year && !day.month });
}

function readClock({ hour, minute, half }: Groups, lexicon: Lexicon): Figure | undefined {
  const minutes = readWhole(hour, lexicon)! * 60 + (minute === '半' ? 30 : (readWhole(minute, lexicon) ?? 0));
  const isLate = half && lexicon.wordsFor('pm').includes(half.toLowerCase());
  const value = half ? (minutes % 720) + (isLate ? 720 : 0) : minutes;
  return minutes <= 1440 ? plainFigure(value, { dimension: 'clock', size: 60 }) : undefined;
}

function readNumber(
  { minus, currency, digits, fraction, scale, spelled }: Groups,
  lexicon: Lexicon,
): Figure | undefined {
  const money = currency ? unitOf(currency, lexicon) : {};
  if (currency && !money?.currencies) return;
  const value = spelled ? readSpelled(spelled, lexicon) : 1;
  const figure = { ...(digits ? readDigits(digits, lexicon) : plainFigure(value, { isSpelled: true })), ...money };
  if (fraction) return plainFigure(+digits! + '0¼½¾'.indexOf(fraction) / 4, { ...money, step: 0.01 });
  figure.value *= (minus ? -1 : 1) * (lexicon.numbers.get(`${scale}`.toLowerCase()) ?? 1);
  return minus || currency || scale ? { ...figure, code: undefined } : figure;
}

const IDENTIFIER =
  '[\\w.+-]{1,64}@[a-z][\\w-]{0,63}(?:\\.[a-z]+)+|#[\\w-]{0,40}\\d\\w*(?:-\\w+)*' +
  '|(?!x\\d|(?:usd|eur|gbp|cny|rmb|jpy|rp|rm)\\d)[a-z][a-z_-]{0,40}\\d\\w*(?:\\.\\d+|(?:-(?:[a-z]{0,9}\\d\\w*|[a-z]{1,3}\\b))*)' +
  '|\\d{1,40}(?:(?!x\\d|h\\d+m)[a-z]{1,9}\\d|_)\\w*(?:-\\w+)*|\\d{1,9}(?:-\\d+){2,}|(?:\\(\\d{3}\\) )?\\d{3}-\\d{4}(?!\\d)|0\\d{2,3}-\\d{7,8}|\\+\\d{1,3}(?: \\d{2,4}){1,4} \\d{2,8}(?<=[\\d ]{11})|\\d{1,9}\\*{2,12}\\d+';

/** Each way to write a figure, and what reads it. Each repeat is bounded or cannot fail, so that time is linear. */
const formsOf = once((lexicon: Lexicon) => {
  const [month, weekday] = [`(?<month>${anyOf(lexicon.months.keys())})`, anyOf(lexicon.weekdays.keys())];
  const [year, day] = ['(?<year>(?:19|20)\\d\\d)(?!\\d)', '(?<day>[0-3]?\\d)(?:st|nd|rd|th|er)?(?!\\w|[:.]\\d)'];
  const small = '\\d\\d?|[一二两兩三四五六七八九十]{1,3}';
  const half = `(?<half>${anyOf([...lexicon.wordsFor('am'), ...lexicon.wordsFor('pm')])})`;
  const hourMark = ` ?${anyOf(lexicon.wordsFor('hour'))}(?: ?(?<minute>半|${small})(?: ?分|(?<! \\d+)))?`;
  const minutes =
    '(?::|\\.(?=\\d\\d ?[ap]m))(?<minute>[0-5]\\d)(?!\\d)(?::\\d\\d(?:\\.\\d+)?(?:[+-]\\d\\d:\\d\\d)?)?Z?';
  const word = `(?!千[克米瓦卡])${anyOf(lexicon.numbers.keys())}`;
  const gap = `[,.'\\u202f\\u00a0${lexicon.hasDecimalComma ? ' ' : ''}]`;
  const digits = `\\d{1,3}(?:${gap}\\d{3})+(?!\\d)(?:[.,]\\d+)?|\\d+(?:\\.\\d+|,\\d\\d?(?![\\d,]))?`;
  const currency = anyOf([...lexicon.currencies.keys()].filter((sign) => !/^\p{L}+$/u.test(sign)));
  const dates = [
    '(?<year>\\d{4})[-/](?<month>\\d\\d?)(?:[-/](?<day>\\d\\d?)|(?<=20..-[01].))(?![\\d-])(?:T(?=\\d))?',
    `(?<first>\\d\\d?)(?<mark>[-./])(?<second>\\d\\d?)\\k<mark>(?:${year}|(?<=/)(?<shortYear>\\d\\d)(?![\\d/]))`,
    ...(lexicon.hasDecimalComma ? ['(?<day>[0-3]?\\d)\\.(?<month>[01]?\\d)\\.(?!\\d)'] : []),
    // With no year, only what cannot be a score or a range: 6/26, 04/12 and 05-23.
    '(?=0|\\d\\d?/(?:1[3-9]|2\\d|3[01]))(?<month>0?[1-9]|1[0-2])[-/](?<day>[0-3]\\d)(?![\\w/-]|[.:]\\d| ?[A-Z]{2})',
    `(?:${year} ?[年년] ?)?(?<month>${small}) ?[月월](?: ?(?<day>${small}) ?[日号號일])?`,
    `${day}\\.?[ -](?:of |de )?${month}(?:,?[ -](?:de )?${year})?`,
    `${year},? ${month}(?: ${day})?`,
    `${month}\\.?(?= \\d| of \\d)(?: ${day})?(?:,? (?:of |de )?${year})?(?<=\\d\\w*)`,
  ];
  const clocks = [
    `${half} ?(?<hour>${small})(?=[:\\u3041-\\u9fff]| \\p{sc=Han})${hourMark}`,
    `(?=\\p{sc=Han})${half} ?(?<hour>\\d\\d?)${minutes}`,
    `(?<hour>\\d\\d?)(?:${minutes})?\\s?(?=[a-z])${half}`,
    `(?<hour>\\d\\d?)${minutes}(?: uhr)?`,
    `(?<hour>\\d\\d?)${hourMark}`,
    ...lexicon.languages.flatMap(({ clock }) => clock ?? []),
  ];
  const number =
    `(?<minus>(?<![\\w)%])[-−])?(?:(?<currency>${currency}|[a-z]{3})\\s?(?=\\d))?` +
    `(?:(?<digits>${digits}|(?=[¼½¾]))(?: ?(?<fraction>[¼½¾])| ?(?<scale>[万萬]|千(?![克米瓦卡])|(?:thousand|million)\\b))?` +
    `|(?<spelled>${word}(?:(?:[ -]|(?<=hundred|thousand) and )?${word}){0,11}(?:[点點](?:${word}){1,4})?)` +
    '|(?<=(?:in|under) )an?(?= (?:day|week|hour|kilo)\\b))';
  const forms: [string, typeof readDay][] = [
    ...dates.map((date): [string, typeof readDay] => [
      `(?:(?<weekday>${weekday})[,，]? ?)?${date}(?: ?[(（][下本这]?(?<again>${weekday})[)）])?`,
      readDay,
    ]),
    [`(?<weekday>${weekday})`, readDay],
    ...clocks.map((clock): [string, typeof readDay] => [clock, readClock]),
    [`(?<id>${IDENTIFIER})`, ({ id }) => plainFigure(NaN, { dimension: 'id', code: codeOf(id!) })],
    [number, readNumber],
  ];
  const unit = `(\\+?\\s|-?)(${anyOf([...lexicon.units.keys(), ...lexicon.currencies.keys()])}|${LETTER}+[²³]?)`;
  return {
    forms: forms.map(([source, read]) => [new RegExp(source, 'iuy'), read] as const),
    units: [/( ?)([\u3041-\u9fff]{2})/y, new RegExp(unit, 'iuy'), /( ?)([\u3041-\u9fff])/y],
  };
});

export function matchAt(pattern: RegExp, text: string, start: number): RegExpExecArray | null {
  pattern.lastIndex = start;
  return pattern.exec(text);
}

/** Adds the unit or the letters after a number to it. Gives where they end. */
function addUnit(figure: Figure, text: string, start: number, end: number, lexicon: Lexicon): number {
  for (const pattern of formsOf(lexicon).units) {
    const [all, gap, word = ''] = matchAt(pattern, text, end) ?? [];
    if (!all) continue;
    const after = text.slice(end + all.length, end + all.length + 3);
    // "5G" is no weight, "12 in stock" no length, `"size 9"` no inch, and the sign in "2 $5 coupons" not the 2's.
    const isOther =
      /^[GDTP]$/.test(word) ||
      (word === 'p' && figure.value > 99) ||
      (word === '年' && figure.value > 1900) ||
      (gap && /^(in|[std]|mi|cc|gr)$/i.test(word) && /^ (?!x )[\p{L}\d#]|^-/u.test(after)) ||
      (/["”]/.test(word) &&
        (gap ||
          figure.value > 200 ||
          /(“[^”]*|"[\w ]*)$/.test(text.slice(Math.max(start - 21, 0), start).replace(/\d"/g, '')))) ||
      (gap && /^\W$/.test(word) && /^\d/.test(after));
    if (word === 'M' && !gap) {
      Object.assign(figure, { value: figure.value * 1e6, code: undefined });
      return end + 1;
    }
    // 8折 and 85折 are what is left to pay.
    if (word === '折' && !figure.dimension) {
      const other = figure.value * (figure.value < 10 ? 10 : 1);
      Object.assign(figure, { dimension: '%', value: 100 - other, other, step: 1, code: undefined });
      return end + all.length;
    }
    const unit = isOther ? undefined : unitOf(word, lexicon);
    if (unit && (!figure.dimension || (unit.currencies && word.length > 2))) {
      // 399块5 is 399.50.
      const tenths = (word[0] === '块' && /^\d\d?(?![\d\p{sc=Han}])|^\d(?=[毛角])/u.exec(after)?.[0]) || '';
      Object.assign(figure, unit, { code: undefined, value: figure.value + +`0.${tenths}` });
      return end + all.length + tenths.length;
    }
    if (!gap && /^[a-z]/i.test(word) && !/^x ?\d/i.test(word + after)) {
      if (figure.currencies && /^k$/i.test(word)) figure.value *= 1000;
      else figure.suffix = word.toLowerCase();
      return end + all.length;
    }
  }
  return end;
}

export function figureAt(text: string, start: number, lexicon: Lexicon): [Figure, end: number] | undefined {
  for (const [pattern, read] of formsOf(lexicon).forms) {
    const match = matchAt(pattern, text, start);
    const figure = match && read(match.groups!, lexicon);
    const end = pattern.lastIndex;
    if (!figure) continue;
    if (read !== readNumber) return [figure, end];
    const last = addUnit(figure, text, start, end, lexicon);
    const [more, minutes] =
      (figure.size === 3600 && matchAt(/(?: and | )?(\d\d?) ?(?:min(?:ute)?s?\b|m\b|分钟?)/y, text, last)) || [];
    if (!more) return [figure, last];
    return [{ ...figure, value: figure.value + +minutes! / 60, other: figure.value, step: 0.01 }, last + more.length];
  }
}
