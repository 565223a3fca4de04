import { minorDigits } from '../../../core/values/currencies.js';
import { convert } from '../../../core/values/units.js';
import type { Lexicon } from './lexicon.js';
import { type Figure, is, isUnspaced, plainFigure, rewrite, type Token } from './token.js';

/** Only a lone separator before three digits is in doubt, and the locale decides that. */
export function readDigits(text: string, hasDecimalComma: boolean): Figure {
  const [, whole = text, separator, tail = ''] = /^(.*)([.,])(\d+)$/.exec(text) ?? [];
  const isLone = /^\d{1,3}$/.test(whole) && whole !== '0';
  const isGroup = tail.length === 3 && (isLone ? (separator === '.') === hasDecimalComma : whole.includes(separator!));
  const decimals = isGroup ? '' : tail;
  const value = +`${(isGroup ? text : whole).replace(/\D/g, '')}.${decimals}`;
  return plainFigure(value, { step: 10 ** -decimals.length, code: /^\d+$/.test(text) ? text : undefined });
}

const BASE_UNITS = ['g', 'l', 'm', 's', 'month', 'w', 'wh', 'mah', 'hz', 'kb'];

/** What a word measures, where it is a unit or a currency. */
export function unitOf(token: Token | undefined, lexicon: Lexicon): Partial<Figure> | undefined {
  if (!token || token.figure || token.names) return;
  const { text, written } = token;
  const currencies = lexicon.currencies.get(written) ?? (minorDigits(text) >= 0 && text !== 'ALL' ? text : undefined);
  if (currencies) return { dimension: 'money', currencies };
  const listed = lexicon.units.get(written);
  // The kit's table of units lacks the Chinese pound.
  if (listed === 'jin') return { dimension: 'g', size: 500, unit: text };
  for (const dimension of BASE_UNITS) {
    const size = convert(1, listed ?? text, dimension);
    if (size) return { dimension, size, unit: text };
  }
  return listed ? { dimension: listed, unit: text } : undefined;
}

/** Reads "one hundred and five", "七百八" or "3万". Gives how many tokens it took. */
export function readSpelled(
  tokens: readonly Token[],
  start: number,
  { numbers }: Lexicon,
): [number, Figure] | undefined {
  const digits = tokens[start]!.figure;
  if (digits?.dimension) return;
  let [total, part, digit, scale, end] = [0, 0, digits?.value ?? 0, 1, start + (digits ? 1 : 0)];
  for (let at = end; at < start + 12; at++) {
    const token = tokens[at];
    const value = token?.type === 'word' ? numbers.get(token.written) : undefined;
    if (value === undefined) {
      if (
        at === end &&
        !digits &&
        at > start &&
        (token?.text === '-' || (is(token, 'and') && !digit && !isUnspaced(token)))
      )
        continue;
      break;
    }
    const isScale = /^10+$/.test(`${value}`) && (value > 10 || isUnspaced(token));
    if (!isScale && (digits || (digit % 10 && at > start))) break;
    if (!isScale) [digit, scale] = [digit + value, value ? scale : 1];
    else if (value >= (isUnspaced(token) ? 1e4 : 1e3))
      [total, part, digit] = [total + (part + digit || 1) * value, 0, 0];
    else [part, digit] = [part + (digit || 1) * value, 0];
    if (isScale) scale = isUnspaced(token) ? value : 1;
    end = at + 1;
  }
  if (end === start) return;
  if (digits && end === start + 1) return [1, digits];
  // 七百八 is 780.
  const value = total + part + digit * Math.max(scale / 10, 1);
  return [end - start, plainFigure(value, { isSpelled: !digits })];
}

/** The unit that starts at a token. In Chinese it may be several characters that no table joined. */
function unitAt(tokens: readonly Token[], at: number, lexicon: Lexicon): [number, Partial<Figure>] | undefined {
  const [token, next] = [tokens[at], tokens[at + 1]];
  if (!token) return;
  const isJoined = tokens[at - 1]!.end === token.start;
  const pair =
    isUnspaced(token) && isUnspaced(next) && unitOf({ ...token, text: token.text + next!.text, written: '' }, lexicon);
  if (pair) return [2, pair];
  // "5G" is no weight, "12 in stock" no length, and the quotation mark in `"size 9"` no inch.
  const isWord = /^(in|[std]|mi|cc|gr)$/.test(token.written) && !isJoined && next?.type === 'word' && next.text !== 'x';
  const isQuote =
    /["”]/.test(token.text) &&
    tokens.slice(Math.max(at - 3, 0), at).findLast(({ text }) => /["“”]/.test(text))?.end === tokens[at - 1]!.start;
  if (
    isWord ||
    isQuote ||
    /^[GDT]$/.test(token.text) ||
    (token.type === 'sign' && !isJoined && /["”]/.test(token.text))
  )
    return;
  const unit = unitOf(token, lexicon);
  // In "2 $5 coupons" the sign belongs to the next number.
  return unit && !(unit.currencies && next?.figure && (next.start === token.end || token.type === 'sign') && !isJoined)
    ? [1, unit]
    : undefined;
}

function readNumber(tokens: readonly Token[], index: number, lexicon: Lexicon): [number, Partial<Token>] | undefined {
  const touches = (at: number): boolean => !!tokens[at] && tokens[at - 1]?.end === tokens[at]!.start;
  let at = index;
  const isMinus =
    /^[-−]$/.test(tokens[at]!.text) && touches(at + 1) && (!touches(at) || /^[(:：（]$/.test(tokens[at - 1]!.text));
  if (isMinus) at++;
  const prefix = tokens[at + 1]?.figure && unitOf(tokens[at], lexicon);
  const currency = prefix?.currencies ? prefix : undefined;
  if (currency) at++;
  const isArticle =
    /^an?$/.test(tokens[at]?.written ?? '') &&
    /^(day|week|hour|kilo)$/.test(tokens[at + 1]?.written ?? '') &&
    is(tokens[at - 1], 'in', 'atMost', 'under');
  const [count, number] = isArticle
    ? [1, plainFigure(1, { isSpelled: true })]
    : ((tokens[at] && readSpelled(tokens, at, lexicon)) ?? []);
  if (!number) return;
  at += count!;
  const figure = { ...number, ...currency, value: isMinus ? -number.value : number.value };
  const hyphen = tokens[at]?.text === '-' && touches(at) && touches(at + 1) ? 1 : 0;
  const [length = 0, unit] = unitAt(tokens, at + hyphen, lexicon) ?? [];
  if (unit && (!currency || (unit.currencies && tokens[at]!.type === 'word'))) {
    Object.assign(figure, unit);
    at += hyphen + length;
  } else if (
    touches(at) &&
    tokens[at]!.type === 'word' &&
    !isUnspaced(tokens[at]) &&
    !(tokens[at]!.written === 'x' && tokens[at + 1]?.figure)
  ) {
    const { written } = tokens[at++]!;
    if (currency && written === 'k') figure.value *= 1000;
    else figure.suffix = written;
  }
  if (figure.dimension || isMinus) figure.code = undefined;
  const key = `${figure.value}${figure.suffix ?? ''}`;
  // "4K" is a label too, as in "4K at 30 fps".
  return [at - index, { type: 'figure', figure, key, senses: [], cues: figure.suffix ? [key] : [] }];
}

/** Joins each number with its sign, currency and unit. In "5–7 days" and "8 x 12 cm", all have the unit. */
export function readNumbers(given: readonly Token[], lexicon: Lexicon): Token[] {
  const tokens = rewrite(given, (index) => readNumber(given, index, lexicon));
  for (let at = tokens.length - 3; at >= 0; at--) {
    const [first, link, second] = [tokens[at]!.figure, tokens[at + 1]!, tokens[at + 2]!.figure];
    if (!first || !second || first.dimension === 'id' || second.dimension === 'id') continue;
    // A dash with spaces is a minus between amounts, and ends the label in "× 1 — $59".
    const isSpacedDash =
      link.type === 'sign' &&
      link.start > tokens[at]!.end &&
      second.dimension === 'money' &&
      (link.text !== '–' || !first.dimension);
    const isRange = (is(link, 'to') && !isSpacedDash) || (is(link, 'and') && is(tokens[at - 1], 'among'));
    if (!isRange && !is(link, 'or') && !/^[x×/]$/.test(link.written)) continue;
    const isCount = /^[x×]$/.test(link.written) && second.dimension !== 'm' && second.dimension !== 'px';
    const [bare, full] = first.dimension ? [second, first] : [first, second];
    const shares = bare === first ? !isCount : isRange && full.dimension === 'money';
    if (
      shares &&
      !bare.dimension &&
      !bare.suffix &&
      !full.day &&
      full.dimension !== 'clock' &&
      (bare.code?.length ?? 0) < 6
    ) {
      const { dimension, size, unit, currencies, suffix } = full;
      Object.assign(bare, { dimension, size, unit, currencies, suffix }, dimension && { code: undefined });
    }
    if (isRange && first.dimension === second.dimension && !(first.value * first.size > second.value * second.size)) {
      [first.edge, second.edge] = ['low', 'high'];
    }
  }
  return tokens;
}
