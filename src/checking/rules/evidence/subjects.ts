import { identity, isData, toId } from '../../../core/data.js';
import { MAX_VALUE_CHARS } from '../../../core/limits.js';
import { type Money, priceBasis, readMoney, toMajorUnits, unitPriceOf } from '../../../core/values/money.js';
import { readNumber } from '../../../core/values/scalars.js';
import { readStock, type Stock } from '../../../core/values/stock.js';
import { readDate } from '../../../core/values/time.js';
import type { Lexicon } from '../reading/lexicon.js';

import { cuesOf, has, is, plainFigure } from '../reading/token.js';
import { readText } from '../reading/tokens.js';
import type { TextDelivery, TextFact, TextSubject } from '../types.js';
import {
  addFact,
  addText,
  addThing,
  type Fact,
  labelTokens,
  measureOf,
  nameKey,
  perOf,
  type Source,
  type Thing,
} from './things.js';

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

const UNKNOWN = /^(|n\/a|unknown|未知)$/i;
const YES = /^(yes|true|是|有|支持)$/i;
const NO = /^(no|false|否|无|暂?不支持)$/i;

/** A stock that is given as a flag or in words, as in "In stock now". */
function stockIn(value: unknown, lexicon: Lexicon): Stock | undefined {
  const words = typeof value === 'string' ? labelTokens(value, lexicon) : [];
  const isPlain = words.every(
    (word) => !word.figure && (word.type === 'sign' || is(word, 'inStock', 'outOfStock', 'filler', 'done')),
  );
  if (value === true || (isPlain && has(words, 'inStock'))) return { availability: 'in_stock' };
  if (value === false || (isPlain && has(words, 'outOfStock'))) return { availability: 'out_of_stock' };
}

const textsOf = (...values: unknown[]): string[] => values.flatMap((value) => toId(value) ?? []);

function addMoney(fact: Fact, money: Money, lexicon: Lexicon): void {
  const figure = plainFigure(toMajorUnits(money), { dimension: 'money', currencies: money.currency });
  if (money.from) figure.edge = 'low';
  const per = money.per ? readText(money.per, lexicon)[0]?.key : fact.per;
  const cell = fact.cell ?? { field: { key: '', type: 'money' as const }, value: money };
  addFact({ ...fact, value: money, figure, per, cell, basis: fact.basis ?? priceBasis(money) });
  const each = unitPriceOf(money);
  if (each)
    addMoney(
      { ...fact, field: `unit ${fact.field}`, key: undefined, cell: undefined, rank: each.amount, basis: undefined },
      { ...each, unitPrice: undefined },
      lexicon,
    );
  if (!money.was) return;
  const former = {
    ...fact,
    label: `Former ${fact.label}`,
    field: `former ${fact.field}`,
    key: undefined,
    cell: undefined,
    rank: undefined,
  };
  addMoney(
    { ...former, words: new Set([...fact.words, '#former']) },
    { ...money, amount: money.was, was: undefined, unitPrice: undefined },
    lexicon,
  );
}

function readDelivery(value: TextDelivery, aliases: readonly string[]): Fact['delivery'] {
  const earliestDate = readDate(value.earliestDate);
  const [today, latestDate] = [readDate(value.today) ?? '', readDate(value.latestDate) ?? earliestDate];
  return { ...value, today, earliestDate, latestDate, place: aliases.at(-1) };
}

/** Adds one fact that has a label. Its kind is told by its `type`, or else by its form. */
export function addGiven(thing: Thing, given: TextFact, lexicon: Lexicon): void {
  const { type, key, cell, rank, basis, validUntil } = given;
  const [label = '', unit] = [toId(given.label), toId(given.unit)];
  const aliases = textsOf(...listOf(given.aliases));
  const tokens = labelTokens(label, lexicon);
  const perAt = tokens.findIndex((token) => is(token, 'per') && token.type === 'word');
  const words = new Set(cuesOf([...tokens, ...aliases.flatMap((alias) => labelTokens(alias, lexicon))]));
  const isUnknown =
    typeof given.value === 'string' && (given.value.length > MAX_VALUE_CHARS || UNKNOWN.test(given.value.trim()));
  const value = isUnknown ? null : (given.value ?? null);
  const until = validUntil == null ? Infinity : Date.parse(validUntil) || -Infinity;
  const field = identity([key ?? '', label.toLowerCase()]);
  const fact: Fact = {
    thing,
    label,
    field,
    key,
    words,
    context: words,
    value,
    until,
    cell,
    rank,
    basis,
    given,
    per: perOf(tokens, perAt),
  };

  // A label may have a figure of its own, as "3.5 mm jack" does.
  for (const { figure, text } of tokens)
    if ((figure?.dimension || figure?.suffix) && perAt < 0)
      addFact({ ...fact, field: `in ${field}`, key: undefined, value: text, cell: undefined, figure, isProse: true });

  const isStock = type
    ? type === 'stock'
    : words.has('#stock') || (isData(value) && ('quantity' in value || 'availability' in value));
  const stock = isStock && (stockIn(value, lexicon) ?? readStock(value));
  const money = !isStock && readMoney(value, unit);
  const number = readNumber(value);
  if (stock) {
    const count = stock.availability === 'out_of_stock' ? 0 : stock.quantity;
    const own = { ...fact, stock, cell: cell ?? { field: { key: '', type: 'stock' as const }, value: stock } };
    addFact({ ...own, words: words.add('#stock'), figure: count === undefined ? count : plainFigure(count) });
  } else if (isData(value) && 'today' in value)
    addFact({ ...fact, delivery: readDelivery(value as unknown as TextDelivery, aliases) });
  else if (money) addMoney(fact, money, lexicon);
  else if (number !== undefined && !/^0\d/.test(`${value}`)) {
    const { measure, per = fact.per } = measureOf(unit ?? '', lexicon);
    if (unit && !measure) for (const cue of cuesOf(labelTokens(unit, lexicon))) words.add(cue);

    addFact({ ...fact, per, figure: plainFigure(number, { code: unit ? undefined : `${number}`, ...measure, unit }) });
  } else if (YES.test(`${value}`) || NO.test(`${value}`)) addFact({ ...fact, flag: YES.test(`${value}`) });
  else if (typeof value === 'string') addText(fact, unit ? `${value} ${unit}` : value, lexicon);
  else addFact({ ...fact, value: null });
}

export function addSubject(source: Source, { name, id, aliases, facts }: TextSubject, lexicon: Lexicon): Thing {
  const thing = addThing(source);
  const ownId = toId(id);
  thing.isProduct = true;
  thing.name = toId(name) ?? ownId;
  thing.id = ownId && nameKey(ownId, lexicon);
  thing.names.push(...new Set(textsOf(name, ownId, ...listOf(aliases)).map((text) => nameKey(text, lexicon))));
  for (const given of listOf(facts).filter(isData)) addGiven(thing, given as unknown as TextFact, lexicon);
  return thing;
}
