/** Reads what has the kit's own types: subjects, and the products of its tools. */
import { asList, type Data, isData, toId } from '../../../core/data.js';
import { MAX_VALUE_CHARS } from '../../../core/limits.js';
import { readResult } from '../../../core/tools/outcome.js';
import { DEFAULT_KEYS, type Field, readFields } from '../../../core/values/fields.js';
import { readMoney } from '../../../core/values/money.js';
import { formatMoney, type Money, priceBasis, toMajorUnits, unitPriceOf } from '../../../core/values/price.js';
import '../../../core/values/rare-types.js';
import { readCell } from '../../../core/values/read-cell.js';
import { readNumber } from '../../../core/values/scalars.js';
import { readStock, takesOrders } from '../../../core/values/stock.js';
import { readDate, toIso } from '../../../core/values/time.js';
import type { Lexicon } from '../reading/lexicon.js';
import { readText } from '../reading/tokens.js';
import { cuesOf, is, perOf, plainFigure } from '../reading/words.js';
import type { Fact, Figure, Source, Thing, Token } from '../shapes.js';
import type { TextDelivery, TextFact, TextSubject } from '../types.js';
import { factsOfCell } from './cells.js';
import { addFact, addText, addThing, labelTokens, nameKey, stockOf } from './facts.js';

export { objects } from '../judging/fields.js';

const UNKNOWN = /^\s*(|n\/a|unknown|未知)\s*$/i;
const YES = /^(yes|true|是|有|支持)$/i;
const NO = /^(no|false|否|无|暂?不支持)$/i;

const textsOf = (...values: unknown[]): string[] => values.flatMap((value) => toId(value) ?? []);

/** A price, and the price per measure and the former price that it may have. */
function addMoney(fact: Fact, money: Money, lexicon: Lexicon): void {
  const { currency, from, was, per } = money;
  addFact({
    ...fact,
    value: money,
    figure: plainFigure(toMajorUnits(money), { dimension: 'money', currencies: currency, edge: from && 'low' }),
    per: per ? perOf(readText(`per ${per}`, lexicon)[0]!) : fact.per,
    cell: fact.cell ?? { field: { key: '', type: 'money' }, value: money },
    basis: fact.basis ?? priceBasis(money),
    format: (locale) => formatMoney(money, locale),
  });
  const [each, other] = [unitPriceOf(money), { ...fact, key: undefined, cell: undefined, basis: undefined }];
  if (each) addMoney({ ...other, field: `unit ${fact.field}`, rank: each.amount }, each, lexicon);
  const former = {
    label: `Former ${fact.label}`,
    field: `former ${fact.field}`,
    words: new Set(was ? [...fact.words, '#former'] : []),
  };
  if (was)
    addMoney(
      { ...other, ...former, rank: undefined },
      { ...money, amount: was, was: undefined, unitPrice: undefined },
      lexicon,
    );
}

function addStock(fact: Fact, lexicon: Lexicon): boolean {
  const own = readStock(fact.value);
  const availability = own?.availability.replace('_of_s', 'OfS').replace('_s', 'S');
  const stock = own ? { ...own, availability: availability!, sells: takesOrders(own) } : stockOf(fact.value, lexicon);
  if (!stock) return false;
  const count = stock.availability === 'outOfStock' ? 0 : stock.quantity;
  const cell = fact.cell ?? (own && { field: { key: '', type: 'stock' }, value: own });
  addFact({
    ...fact,
    stock,
    cell,
    words: new Set([...fact.words, '#stock']),
    figure: count === undefined ? count : plainFigure(count),
  });
  return true;
}

type Label = Pick<Fact, 'label' | 'field' | 'words' | 'per'> & { measure: Partial<Figure>; figures: Token[] };

function readLabel({ label: given, unit: written, key, aliases }: TextFact, lexicon: Lexicon): Label {
  const [label = '', unit] = [toId(given), toId(written)];
  const tokens = labelTokens(label, lexicon);
  // A label such as `capacityLiters` has the unit.
  const last = tokens[1] && !is(tokens.at(-2), 'per') ? tokens.at(-1)!.text : '';
  const measure = readText(`1 ${unit ?? last}`.slice(0, 40), lexicon);
  const { dimension, size, currencies } = measure[0]!.figure!;
  // A unit that measures nothing known, such as "rpm", is a word of the label.
  const names = textsOf(label, ...asList(aliases), !dimension && unit);
  const link = [...measure, ...tokens.filter(({ type }) => type === 'word')].find((token) => is(token, 'per'));
  return {
    label,
    field: `${toId(key)} ${label.toLowerCase()}`,
    words: new Set(cuesOf(names.flatMap((name) => labelTokens(name, lexicon)))),
    per: link && perOf(link),
    measure: { dimension, size, currencies, unit },
    // It may have a figure of its own, as "3.5 mm jack" does.
    figures: link ? [] : tokens.filter(({ figure }) => figure?.dimension || figure?.suffix),
  };
}

/** Adds one fact that has a label. Its kind is told by its `type`, or else by its form. */
function addGiven(thing: Thing, given: TextFact, lexicon: Lexicon): void {
  const { type, key, cell, rank, basis, validUntil, aliases } = given;

  const { label, field, words, per, measure, figures } = readLabel(given, lexicon);
  const isUnknown =
    typeof given.value === 'string' && (given.value.length > MAX_VALUE_CHARS || UNKNOWN.test(given.value));
  const value = isUnknown ? null : (given.value ?? null);
  const until = validUntil == null ? Infinity : Date.parse(validUntil) || -Infinity;
  const number = /^0\d/.test(typeof value === 'string' ? value : '') ? undefined : readNumber(value);
  const code = measure.unit || measure.dimension ? undefined : `${number}`;
  const figure = number === undefined ? number : plainFigure(number, { code, ...measure });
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
    per,
    figure,
  };
  for (const { figure, text } of figures)
    addFact({ ...fact, field: `in ${field}`, value: text, cell: undefined, rank: undefined, figure, isProse: true });

  const isStock = type
    ? type === 'stock'
    : words.has('#stock') || (isData(value) && ('quantity' in value || 'availability' in value));
  if (isStock && value !== null && addStock(fact, lexicon)) return;
  const { unit } = measure;
  const money = (unit || isData(value)) && readMoney(value, unit);
  if (money) addMoney(fact, money, lexicon);
  else if (isData(value) && 'today' in value) {
    const [today = '', earliestDate, latestDate = earliestDate] = ['today', 'earliestDate', 'latestDate'].map((day) =>
      readDate((value as Data)[day]),
    );
    addFact({
      ...fact,
      delivery: {
        ...(value as unknown as TextDelivery),
        today,
        earliestDate,
        latestDate,
        place: textsOf(...asList(aliases)).at(-1),
      },
    });
  } else if (isData(value) || Array.isArray(value)) addFact({ ...fact, value: null });
  else if (figure) addFact(fact);
  else if (YES.test(`${value}`) || NO.test(`${value}`)) addFact({ ...fact, flag: YES.test(`${value}`) });
  else if (typeof value === 'string') addText(fact, unit ? `${value} ${unit}` : value, lexicon);
  else addFact({ ...fact, value: null });
}

export function addSubject(source: Source, { name, id, aliases, facts }: TextSubject, lexicon: Lexicon): void {
  const thing = Object.assign(addThing(source), { isProduct: true, name: toId(name) ?? toId(id) });
  thing.id = toId(id) && nameKey(toId(id)!, lexicon);
  thing.names.push(...new Set(textsOf(name, id, ...asList(aliases)).map((text) => nameKey(text, lexicon))));
  for (const given of asList(facts).filter(isData)) addGiven(thing, given as unknown as TextFact, lexicon);
}

export const isInvalid = (result: unknown, name: string, args: unknown): boolean =>
  readResult(result, { name, args: args as Data }).state !== 'known';

/** Reads a product's fields as a table does. Gives the rest of its result. */
export function addProduct(
  thing: Thing,
  tool: string,
  result: unknown,
  lexicon: Lexicon,
  fields: readonly Field[] = [],
): Data | undefined {
  const [rest, { checkedAt }] = [{ ...(result as Data) }, thing.source];
  // A delivery's dates hold only together with stock, so they are read in deliveries.ts.
  if (tool === 'get_delivery' && 'covered' in rest) return;
  const defaults = readFields([...DEFAULT_KEYS, 'reviews']).filter(({ key }) => !fields.some((own) => own.key === key));
  for (const field of [...fields, ...defaults].filter((own) => own.tool === tool)) {
    const { key, type, path, maxAge } = field;
    const cell = readCell(result as Data, field, () => {});
    // A bare price with no currency is read as that of any tool is.
    if (cell.value === undefined && type === 'money' && !isData(rest[key]) && rest[key] != null) continue;
    const validUntil = checkedAt === undefined || maxAge === undefined ? undefined : toIso(checkedAt + maxAge);
    for (const fact of factsOfCell(field, cell)) addGiven(thing, { ...fact, validUntil }, lexicon);
    for (const used of type === 'stock' && !path ? ['quantity', 'availability'] : [key]) delete rest[used];
  }
  return rest;
}
