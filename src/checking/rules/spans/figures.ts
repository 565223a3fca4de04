import { amount, isMoney, sameDimension } from '../text/mentions.js';
import { hasDecimalComma, readDigits } from '../text/numbers.js';
import { minorDigits } from '../../../core/values/currencies.js';
import type { Quantity } from './numbers.js';
import { is, isChinese, isContent, type Word } from './word.js';

export type Figure = Word & { readonly role: 'figure'; readonly quantity: Quantity };

/** A dimension, and a size in its base unit. */
export type Unit = Pick<Quantity, 'word' | 'size'>;

export const isFigure = (word?: Word): word is Figure => word?.role === 'figure';
export const isPlain = (word?: Word): boolean => isFigure(word) && !word.quantity.word;

const INCH: Unit = { word: 'length', size: 25.4 };
const MULTIPLIERS: Record<string, number> = { k: 1e3, K: 1e3, M: 1e6, B: 1e9, thousand: 1e3, million: 1e6 };

export function unitOf(word?: Word): Unit | undefined {
  if (word && minorDigits(word.raw) >= 0) return { word: word.raw, size: 1 };
  // A unit with no number has become a word, and has kept its sense.
  if (!word?.sense?.includes(':')) return;
  const [dimension, size] = word.sense.split(':');
  return { word: dimension!, size: +size! };
}

/** Units that are something else in other places: 5G is no weight, and 14 in is a length. */
function unitAfter(number: Figure, next: Word, afterNext?: Word): Unit | undefined {
  const isAttached = next.start === number.end;
  if (isAttached && /^\dG$/.test(number.raw + next.raw)) return { word: 'generation', size: 1 };
  if (isAttached && /^["”]$/.test(next.raw)) return INCH;
  if (isAttached && /^[x×]$/.test(next.raw) && !isFigure(afterNext)) return { word: 'times', size: 1 };
  const endsMeasure = !afterNext || is('join')(afterNext) || /^([.x×]|wide|long|tall|high|deep)$/.test(afterNext.raw);
  if (next.raw === 'in' && (isAttached || endsMeasure)) return INCH;
  // In "2 $5 tickets" the sign opens the next figure.
  return /\p{Sc}/u.test(next.raw) && afterNext?.start === next.end && isFigure(afterNext) ? undefined : unitOf(next);
}

/** Works through a text's words, and lets `join` put one word in place of the last few. */
class Joiner {
  readonly words: Word[] = [];
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  join(count: number, change: Partial<Word>): void {
    const parts = this.words.splice(-count);
    const [start, end] = [parts[0]!.start, parts.at(-1)!.end];
    this.words.push({ role: 'figure', cues: [], ...change, start, end, raw: this.#text.slice(start, end) });
  }
}

type Rule = (joiner: Joiner, next?: Word) => void;

/** In French, "1 200" is one number. */
const joinThousands: Rule = (joiner) => {
  const [first, second] = [joiner.words.at(-2), joiner.words.at(-1)!];
  if (!isFigure(first) || !isFigure(second) || !/^\d{1,3}( \d{3})+(,\d+)?$/.test(`${first.raw} ${second.raw}`)) return;
  joiner.join(2, { quantity: { ...first.quantity, value: readDigits(`${first.raw} ${second.raw}`, 'fr') } });
};

/** $5, 5 kg, $5 USD, 1.2k, and the "a" of "under a kilo". */
const attachUnit: Rule = (joiner, next) => {
  const [earlier, before, word] = [joiner.words.at(-3), joiner.words.at(-2), joiner.words.at(-1)!];
  const sign = unitOf(before);
  if (isFigure(word) && isPlain(word) && sign && isMoney(sign.word)) {
    joiner.join(2, { quantity: { ...word.quantity, ...sign } });
  } else if (isFigure(before)) {
    const { quantity } = before;
    const factor = (word.start === before.end || word.raw.length > 1) && Object.hasOwn(MULTIPLIERS, word.raw);
    const unit = unitAfter(before, word, next);
    if (factor && (!quantity.word || isMoney(quantity.word))) {
      joiner.join(2, { quantity: { ...quantity, value: quantity.value * MULTIPLIERS[word.raw]! } });
    } else if (
      unit &&
      (!quantity.word || (isMoney(unit.word) && sameDimension(quantity, { ...quantity, ...unit }) && !isPlain(next)))
    ) {
      joiner.join(2, { quantity: { ...quantity, ...unit } });
    }
  } else if (is('filler:a')(before) && is('bound', 'verb:does')(earlier) && unitOf(word)) {
    joiner.join(2, { quantity: { role: 'figure', value: 1, ...unitOf(word)! } });
  }
};

/** 1 h 30 min, 7 hours and 30 minutes, 59 dollars and 99 cents, and 59块9. */
const addUp: Rule = (joiner) => {
  const { words } = joiner;
  const count = is('join:and')(words.at(-2)) ? 3 : 2;
  const [first, second] = [words.at(-count), words.at(-1)];
  if (!isFigure(first) || !isFigure(second)) return;
  const [a, b] = [first.quantity, second.quantity];
  if (first.raw.endsWith('块') && first.end === second.start && !b.word && b.value < 10) {
    return joiner.join(2, { quantity: { ...a, value: a.value + b.value / 10 } });
  }
  const adds = isMoney(a.word) || a.word === 'time' || (count === 2 && /^(mass|length)$/.test(a.word));
  if (adds && sameDimension(a, b) && a.size > Math.max(b.size, amount(b))) {
    joiner.join(count, { quantity: { ...a, value: (amount(a) + amount(b)) / b.size, size: b.size } });
  }
};

/** A size such as 30 × 20 cm, a range such as 3–5 days, and a rating such as 4.5 out of 5. */
const joinPair: Rule = (joiner, next) => {
  const [earlier, first, link, second] = [-4, -3, -2, -1].map((index) => joiner.words.at(index));
  if (!isFigure(first) || !isFigure(second)) return;
  const [a, b] = [first.quantity, second.quantity];
  const unit = b.word ? b : a;
  const agrees = !a.word || !b.word || sameDimension(a, b);
  const inUnit = ({ word, value, size }: Quantity): number => (word ? (value * size) / unit.size : value);
  const isDash = /^[-–~～]$/.test(link!.raw) && (link!.raw === '–' || link!.start === first.end || !a.word || !!b.word);
  if (/^([x×*]|by)$/i.test(link!.raw) && agrees && /^(length|pixels|)$/.test(unit.word)) {
    const row = [...(a.row ?? [a.value]).map((value) => inUnit({ ...a, value })), b.value];
    joiner.join(3, { quantity: { ...unit, value: row[0]!, row } });
  } else if (
    /^(\/|out of|von|sur)$/i.test(link!.raw) &&
    !a.word &&
    !b.word &&
    [5, 10, 100].includes(b.value) &&
    a.value <= b.value &&
    next?.raw !== '/' &&
    earlier?.raw !== '/'
  ) {
    joiner.join(3, { cues: ['#rating'], quantity: { ...a, scale: b.value } });
  } else if (isDash || is('filler:to')(link) || (is('join:and')(link) && is('filler:between')(earlier))) {
    if (agrees && a.last === undefined && !a.row && inUnit(a) < inUnit(b)) {
      joiner.join(3, { quantity: { ...unit, value: inUnit(a), last: inUnit(b) } });
    }
  }
};

/** What a figure is measured against, as one word: "per 100 g", "/kg", "a month". */
const joinBasis: Rule = (joiner) => {
  const [figure, link, word] = [joiner.words.at(-3), joiner.words.at(-2), joiner.words.at(-1)!];
  const measure = word.quantity ?? (unitOf(word) && { role: 'figure' as const, value: 1, ...unitOf(word)! });
  const followsPrice = isFigure(figure) && isMoney(figure.quantity.word);
  const isSlash = link?.raw === '/' && isFigure(figure) && !!figure.quantity.word;
  const isBasis =
    (link?.role === 'per' && !link.sense) ||
    (isSlash && (isFigure(word) ? /^100 ?(g|ml|克|毫升)$/i.test(word.raw) : followsPrice || !!measure)) ||
    (followsPrice && is('filler:a')(link) && !isFigure(word) && (!!measure || word.raw === 'night'));
  if (!isBasis || (isSlash && measure && isMoney(measure.word))) return;
  const sense = measure ? `${amount(measure)}${measure.word}` : word.role === 'counter' ? 'piece' : word.cues[0];
  joiner.join(2, { role: 'per', sense, quantity: word.quantity });
};

/** In 8/16 GB and "8 or 16 GB", the first number has the unit of the last. */
function shareUnits(words: Word[]): Word[] {
  for (let index = words.length - 3; index >= 0; index--) {
    const [word, link, last] = words.slice(index, index + 3);
    if (
      isFigure(word) &&
      isPlain(word) &&
      !word.quantity.scale &&
      is('join:or')(link) &&
      isFigure(last) &&
      !last.quantity.row &&
      (link!.raw !== '/' || link!.start === word.end)
    ) {
      words[index] = { ...word, quantity: { ...word.quantity, word: last.quantity.word, size: last.quantity.size } };
    }
  }
  return words;
}

/** A lone Chinese numeral that counts nothing is part of a word, and so is a unit with no number. */
function settle(word: Word, index: number, words: readonly Word[]): Word {
  const [before, next] = [words[index - 1], words[index + 1]];
  const counts = word.raw === '一' ? is('stock')(before) : is('counter', 'stock')(next) || next?.cues[0] === '#rating';
  const isIdle = word.role === 'unit' || (isPlain(word) && isChinese(word) && word.raw.length < 2 && !counts);
  return isIdle
    ? { ...word, role: 'word', cues: word.cues.length ? word.cues : [word.raw], quantity: undefined }
    : word;
}

/** "One" is mostly no figure, but it is where it counts something that a fact has: "with one door". */
export const countOnes = (words: readonly Word[], factCues: ReadonlySet<string>): Word[] =>
  words.map((word, index) => {
    const [before, next] = [words[index - 1], words[index + 1]];
    const counts =
      word.raw === 'one' &&
      is('verb', 'join', 'filler:')(before) &&
      isContent(next) &&
      next!.cues.some((cue) => factCues.has(cue));
    const quantity: Quantity = { role: 'figure', word: '', value: 1, size: 1 };
    return counts ? { ...word, role: 'figure', sense: undefined, cues: [], quantity } : word;
  });

/** Makes one word of each figure, with its unit and its parts. */
export function joinFigures(words: readonly Word[], text: string, locale?: string): Word[] {
  const apply = (given: readonly Word[], rule: Rule): Word[] => {
    const joiner = new Joiner(text);
    given.forEach((word, index) => {
      joiner.words.push(word);
      rule(joiner, given[index + 1]);
    });
    return joiner.words;
  };
  const numbers = /\d \d{3}/.test(text) && hasDecimalComma(locale) ? apply(words, joinThousands) : [...words];
  return shareUnits([attachUnit, addUp, joinPair, joinBasis].reduce(apply, numbers)).map(settle);
}
