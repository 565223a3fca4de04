import { texts } from '../text/facts.js';
import { amount } from '../text/mentions.js';
import { typedValue } from '../text/typed-value.js';
import type { TextDelivery, TextFact } from '../text/types.js';
import { type Money, priceBasis, readMoney, toMajorUnits } from '../../../core/values/money.js';
import { readBoolean, readNumber } from '../../../core/values/scalars.js';
import { readStock, type Stock } from '../../../core/values/stock.js';
import { isFigure, unitOf } from './figures.js';
import type { Quantity } from './numbers.js';
import { readTerms, type Term } from './terms.js';
import { cuesOf, is, isPointer, type Word } from './word.js';

/** A host's fact, read into what words and figures are held against. */
export interface Fact {
  readonly given: TextFact;
  /** The cues of its label, and of each alias. */
  readonly labels: readonly (readonly string[])[];
  readonly labelCues: ReadonlySet<string>;
  readonly valueCues: ReadonlySet<string>;
  /** The words of the label that a text cannot leave out: a frame weight is not the weight. */
  readonly needs: readonly string[];
  readonly terms: readonly Term[];
  /** Its figure, where it has just one outside brackets. */
  readonly sole?: Term;
  readonly isKnown: boolean;
  /** The dimension that it would have if it were known. */
  readonly dimension?: string;
  /** What its figures are measured against, such as 100 g. */
  readonly basis?: string;
  readonly money?: Money;
  readonly stock?: Stock;
  readonly delivery?: TextDelivery;
  /** What it is ranked by, and against what. */
  readonly order?: { readonly rank: number; readonly basis: string };
}

/** What is measured of a whole product, and also of its parts. */
export const WHOLE_MEASURE = /^#(price|weight|capacity|length|width|height|depth|thickness)$/;

type Read = (text: string) => Word[];

function needsOf(label: readonly Word[]): string[] {
  const measure = label.at(-1)?.cues[0] ?? '';
  // A ticket price is the price, but a strap price is not.
  const isPart = (word: Word): boolean => (measure === '#price' ? word.role === 'part' : !is('word:whole')(word));
  const parts = WHOLE_MEASURE.test(measure) ? label.slice(0, -1).filter(isPart) : [];
  return [...parts, ...label.filter(is('terms', 'tense:past'))]
    .map(({ cues }) => cues[0]!)
    .filter((cue) => cue !== '#size');
}

/** "Fat (100 g)" and "fat_100g" are fat per 100 g. */
function basisOf(label: readonly Word[]): string | undefined {
  const last = label.findLast((word) => isFigure(word) || isPointer(word));
  const isAmount = isFigure(last) && last !== label[0] && /^(mass|volume)$/.test(last.quantity.word);
  return isAmount ? `${amount(last.quantity)}${last.quantity.word}` : label.find(is('per'))?.sense;
}

function stockOf(value: unknown, labels: readonly (readonly string[])[], words: readonly Word[]): Stock | undefined {
  if (!labels.some((label) => `${label}` === '#stock')) return;
  const flag = typeof value === 'number' ? undefined : readBoolean(value);
  const phrase = words.length === 1 && is('stock')(words[0]) && words[0]!.sense!.replace('available', 'in_stock');
  return readStock(value) ?? readStock(flag === undefined ? phrase : flag ? 'in_stock' : 'out_of_stock');
}

function orderOf({ rank, basis = '' }: TextFact, sole?: Term, money?: Money): Fact['order'] {
  if (Number.isFinite(rank)) return { rank: rank!, basis: money ? priceBasis(money) : '' };
  if (!sole || money?.from || sole.bound === 'from' || sole.quantity.row || sole.quantity.last !== undefined) return;
  return {
    rank: amount(sole.quantity),
    basis: money ? priceBasis(money) : `${sole.quantity.word} ${sole.basis} ${basis}`,
  };
}

const plainTerm = (quantity: Quantity, rest?: Partial<Term>): Term => ({ quantity, own: [], line: [], ...rest });

export function readFact(given: TextFact, read: Read): Fact {
  const { label, aliases, value, unit, basis: scale } = given;
  const spellings = texts(label, ...[aliases].flat()).map((name) =>
    read(name.replace(/([a-z]{2})([A-Z][a-z])/g, '$1 $2')),
  );
  const names = spellings.map((words) => words.filter((word) => isPointer(word) && !unitOf(word)));
  const labels = names.map(cuesOf).filter((cues) => cues.length);
  const labelWords = spellings[0] ?? [];

  const [unitName = ''] = texts(unit);
  const typed = typedValue(given);
  const { delivery, money = given.type ? undefined : readMoney(value, unitName) } = typed;
  const number = money ? toMajorUnits(money) : readNumber(value);
  const unitText = money
    ? `${money.currency} ${money.per ? `per ${money.per}` : ''}`
    : unitName || spellings.flat().findLast(unitOf)?.raw;
  const [text = ''] = number === undefined ? texts(value) : [`${number} ${unitText ?? ''}`];
  const lines = text
    .split('\n')
    .map(read)
    .filter((words) => words.length);
  const stock = typed.stock ?? stockOf(value, labels, lines.flat());

  const max = /^out of (\d+)$/.exec(scale ?? '')?.[1];

  const count = stock?.availability === 'out_of_stock' ? 0 : stock?.quantity;
  const stated = stock
    ? count === undefined
      ? []
      : [plainTerm({ role: 'figure', word: '', value: count, size: 1 })]
    : readTerms(lines).map((term) => (max ? { ...term, quantity: { ...term.quantity, scale: +max } } : term));
  const [sole, second] = stated.filter(({ isAside }) => !isAside);
  const flag = typeof value === 'boolean' ? value : readBoolean(/^\p{L}*/u.exec(text)![0]);
  // "3.5 mm jack: yes" states its figure in the label.
  const inLabel =
    flag === undefined
      ? []
      : labelWords.filter(isFigure).map(({ quantity }) => plainTerm(quantity, { isDenied: !flag }));

  return {
    given,
    labels,
    labelCues: new Set([...labels.flat(), ...(stock ? ['#stock'] : [])]),
    valueCues: new Set(cuesOf(lines.flat().filter(isPointer))),
    needs: needsOf(names[0] ?? []),
    terms: [...stated, ...inLabel],
    sole: second ? undefined : sole,
    isKnown: !!(stock ?? delivery) || typeof value === 'boolean' || /[\p{L}\p{N}]/u.test(text),
    dimension: unitOf(read(unitText ?? '')[0])?.word,
    basis: max ? undefined : basisOf(labelWords),
    money,
    stock,
    delivery,
    order: given.source === 'earlier' ? undefined : orderOf(given, second ? undefined : sole, money),
  };
}
