import { type Data, isData, parseIfJson } from '../../../core/data.js';
import { minorDigits } from '../../../core/values/currencies.js';
import { readCurrency } from '../../../core/values/money.js';
import { readAvailability, type Stock } from '../../../core/values/stock.js';
import { HOUR_MS } from '../../../core/values/time.js';
import type { Lexicon } from '../reading/lexicon.js';
import { unitOf } from '../reading/numbers.js';
import { cuesOf, type Figure, has, is, plainFigure, type Token } from '../reading/token.js';
import { inWords } from '../reading/tokens.js';
import {
  addFact,
  addText,
  addThing,
  type Fact,
  labelTokens,
  measureOf,
  nameKey,
  type Source,
  type Thing,
} from './things.js';

/** Nothing says how fast a host's figure changes, so it lasts as long as stock does. A price lasts as a price does. */
export const FIGURE_MAX_AGE = 300_000;

const MAX_DEPTH = 20;
export const MAX_FACTS = 100_000;

const NAME_KEY = /^(?!first|last)(\w+ )?(name|title|label)$|名称|名字|品名|标题|^名$/i;
const ID_KEY = /(^| )(id|sku|code|ref|reference|number|no|pnr|iban)s?$|编号|单号|号码?$/i;
/** Keys that say nothing of their value, so that the key above them names it. */
const PLAIN_KEY = /^(amount|value|cent amount|\d+)$/i;
const SKIPPED_KEY = /(^| )(url|image|href|checked at|source id|currency( code)?)$/i;
const MONEY = [
  '#price',
  '#total',
  '#balance',
  '#discount',
  '#tax',
  '#fee',
  '#deposit',
  '#difference',
  '#is refunded',
  '#is paid',
  '#shipping',
] as const;

interface Place {
  readonly thing: Thing;
  /** The keys from the thing down to the value. */
  readonly path: readonly string[];
  readonly depth: number;
  readonly currency?: string;
  readonly unit?: string;
  readonly isListed?: boolean;
}

interface Settings {
  readonly isArgument?: boolean;
  /** One of the kit's own tools: `{ amount, currency }` is in minor units, and other values do not expire. */
  readonly isKits?: boolean;
}

/** Flattens any JSON into things and facts. */
export class ResultReader {
  readonly #source: Source;
  readonly #lexicon: Lexicon;
  readonly #settings: Settings;

  constructor(source: Source, lexicon: Lexicon, settings: Settings = {}) {
    this.#source = source;
    this.#lexicon = lexicon;
    this.#settings = settings;
  }

  read(value: unknown, thing: Thing): void {
    this.#walk(value, { thing, path: [], depth: 0 });
  }

  #walk(given: unknown, place: Place): void {
    if (place.depth > MAX_DEPTH) return;
    if (this.#source.facts.length + this.#source.things.length > MAX_FACTS) throw new RangeError('too much evidence');
    // MCP and others send JSON as text.
    const value = typeof given === 'string' && /^\s*[[{]/.test(given) ? parseIfJson(given) : given;
    const inner = { ...place, depth: place.depth + 1 };
    if (Array.isArray(value)) {
      if (!this.#settings.isArgument) this.#addCount(value.length, place);
      for (const item of value) this.#walk(item, isData(item) ? this.#child(inner) : { ...inner, isListed: true });
    } else if (value instanceof Date) this.#addValue(value.toJSON(), place);
    else if (isData(value)) this.#walkObject(value, inner);
    else this.#addValue(value, place);
  }

  #child(place: Place): Place {
    const { thing, path, depth, currency } = place;
    if (this.#settings.isArgument) return { ...place, isListed: true };
    return {
      thing: addThing(this.#source, thing, this.#cues(path.length ? path : this.#toolName)),
      path: [],
      depth,
      currency,
    };
  }

  #walkObject(value: Data, outer: Place): void {
    const entries = Object.entries(value);
    const currency = readCurrency(value.currency ?? value.currency_code ?? value.currencyCode) ?? outer.currency;
    const place = { ...outer, currency, unit: typeof value.unit === 'string' ? value.unit : undefined };
    const isRecord = (item: unknown): boolean =>
      isData(item) &&
      Object.keys(item).some((key) => NAME_KEY.test(inWords(key)) || /(^| )(id|sku)$/i.test(inWords(key)));
    // Records of one shape under keys such as sizes or dates are a list.
    const shapes = new Set(
      entries.map(([, item]) => isData(item) && !('amount' in item || 'value' in item) && `${Object.keys(item)}`),
    );
    const isList = entries.length > 1 && shapes.size === 1 && !shapes.has(false);
    if (isList || (entries.length > 9 && !isRecord(value))) this.#addCount(entries.length, place);
    for (const [key, item] of entries) {
      const own = { ...place, path: [...place.path, key] };
      if (/\d{3}/.test(key)) this.#addValue(key, { ...place, isListed: true });
      if (!isList && !isRecord(item)) this.#walk(item, own);
      else {
        const child = this.#child(isList || /\d/.test(key) ? place : own);
        if (isList) for (const token of labelTokens(key, this.#lexicon)) child.thing.traits.add(token.key);
        this.#walk(item, child);
      }
    }
  }

  get #toolName(): string[] {
    return 'name' in this.#source.entry && this.#source.tool ? [this.#source.entry.name] : [];
  }

  #cues(keys: readonly string[]): string[] {
    return keys.flatMap((key) => cuesOf(labelTokens(key, this.#lexicon)));
  }

  #addCount(count: number, { thing, path }: Place): void {
    const keys = path.length ? path.slice(-1) : this.#toolName;
    const fact = this.#fact(count, { thing, path: keys, depth: 0 });
    addFact({
      ...fact,
      field: `number of ${fact.field}`,
      words: new Set([...fact.words, '#count']),
      figure: plainFigure(count),
      isProse: true,
    });
  }

  #keys({ path }: Place): readonly string[] {
    const last = inWords(path.at(-1) ?? '');
    // Under "stock" or "prices", a key such as "Berlin" or "economy" only says which.
    const isWhich = path.length > 1 && has(labelTokens(path.at(-2)!, this.#lexicon), '#stock', '#price', '#fee');
    return path.slice(PLAIN_KEY.test(last) || isWhich ? -2 : -1);
  }

  #fact(value: unknown, place: Place): Fact {
    const { thing, path } = place;
    const keys = this.#keys(place);
    const field = inWords(keys.join(' ')).toLowerCase();
    const words = new Set(this.#cues(keys));
    const context = new Set([...this.#cues([...path, ...this.#toolName]), ...(thing.list ?? [])]);
    // The `quantity` of a tool that tells stock.
    if (words.has('#count') && context.has('#stock')) words.add('#stock');
    const maxAge = MONEY.some((topic) => words.has(topic))
      ? HOUR_MS
      : this.#settings.isKits
        ? Infinity
        : FIGURE_MAX_AGE;
    const until = (this.#source.checkedAt ?? Infinity) + maxAge;
    const label = field.replace(/^./, (letter) => letter.toUpperCase());
    return {
      thing,
      label,
      field,
      key: path.at(-1),
      words,
      context,
      value,
      until,
      isArgument: this.#settings.isArgument,
    };
  }

  /** What a number measures, by its key, as in `weight_lb`, or by a `unit` or `currency` beside it. */
  #measure(tokens: readonly Token[], { unit, currency }: Place): Partial<Figure> | undefined {
    const named = tokens.filter(
      (token, at) =>
        !is(tokens[at - 1], 'per') &&
        token.written !== 'in' &&
        (token.written !== 'min' || (at && at === tokens.length - 1)),
    );
    const own =
      (unit && measureOf(unit, this.#lexicon).measure) ||
      [...labelTokens(unit ?? '', this.#lexicon), ...named.reverse()]
        .map(
          (token) =>
            unitOf(token, this.#lexicon) ?? unitOf({ ...token, text: token.text.toUpperCase() }, this.#lexicon),
        )
        .find(Boolean);
    const last = tokens.at(-1);
    const isCount =
      has(tokens, '#count') ||
      (is(tokens[0], '#total') && !!last?.written.endsWith('s') && !is(last, ...MONEY) && !currency) ||
      tokens.some(({ key }) => /^(point|result|found|page|item)$/.test(key) && !has(tokens, '#price'));
    // A bare `total` may count results, and a rate is money only by the night, the day and so on.
    const key = tokens.map((token) => token.key).join(' ');
    const isInDoubt = !currency && /^total$|(?<!(night|dai|day|hour|week|month)\w* )\brat$/.test(key);
    const isShare = key.endsWith(' rat') && has(tokens, '#tax', '#discount', '#is exchanged');
    const isMoney = has(tokens, ...MONEY) && !isCount && !isInDoubt && !isShare;
    return own ?? (isMoney ? { dimension: 'money', currencies: currency } : undefined);
  }

  #addValue(value: unknown, place: Place): void {
    const { thing, path, isListed } = place;
    const key = inWords(path.at(-1) ?? '');
    if (SKIPPED_KEY.test(key) || value === undefined) return;
    const tokens = this.#keys(place).flatMap((own) => labelTokens(own, this.#lexicon));
    let fact = this.#fact(value, place);
    const isId = ID_KEY.test(key) && (typeof value === 'string' ? /^\S{1,64}$/.test(value) : typeof value === 'number');
    const unit = isId ? undefined : this.#measure(tokens, place);
    const isStock = fact.words.has('#stock') && !unit && !fact.isArgument;
    const stock = isStock || fact.words.has('#status') ? stockOf(value, isStock, has(tokens, 'outOfStock')) : undefined;
    if (stock) fact = { ...fact, stock };

    if (isId) {
      const code = `${value}`.toLowerCase().replace('#', '');
      addFact({ ...fact, until: Infinity, figure: plainFigure(NaN, { dimension: 'id', code }) });
      if (isListed) return;
      thing.names.push(nameKey(`${value}`, this.#lexicon));
      if (!fact.isArgument || !thing.id)
        thing.id = /^(id|sku)$/i.test(key) ? thing.names.at(-1) : (thing.id ?? thing.names.at(-1));
      if (typeof value === 'string' && /\W/.test(value.slice(1)))
        addText({ ...fact, until: Infinity }, value, this.#lexicon);
    } else if (typeof value === 'number') {
      const minor = value / 10 ** (place.currency ? minorDigits(place.currency) : 2);
      const isMinor = /cent|minor/i.test(key) && !/percent/i.test(key);
      const mayBeMinor = key === 'amount' && !!place.currency && Number.isInteger(value);
      const amount = isMinor || (mayBeMinor && this.#settings.isKits) ? minor : value;
      const figure = plainFigure(amount, { ...(isMinor && { dimension: 'money' }), ...unit });
      addFact({ ...fact, figure, minor: mayBeMinor ? minor : undefined });
    } else if (typeof value !== 'string') addFact({ ...fact, flag: typeof value === 'boolean' ? value : undefined });
    else if (!/^(https?:|data:|\/\S*$)/.test(value)) {
      const isName = NAME_KEY.test(key) && !isListed && value.length < 200;
      if (isName) {
        thing.name ??= value;
        thing.names.push(nameKey(value, this.#lexicon));
      }
      const words = addText(isName ? { ...fact, until: Infinity } : fact, value, this.#lexicon, unit);
      if (words.length <= 8 && !isName && !isListed && !stock) {
        for (const word of words)
          if (
            word.figure
              ? word.figure.dimension !== 'money'
              : word.type === 'word' && (word.cues.length || !word.senses.length)
          )
            thing.traits.add(word.key);
      }
    }
  }
}

function stockOf(value: unknown, isStock: boolean, isInverse: boolean): Stock | undefined {
  const word = readAvailability(value) ?? (/^(low|limited)/i.test(`${value}`) && isStock ? 'in_stock' : undefined);
  if (word || !isStock) return word && { availability: word };
  if (typeof value === 'boolean') return { availability: value === isInverse ? 'out_of_stock' : 'in_stock' };
  const quantity = /^\d+$/.test(`${value}`) ? Number(value) : undefined;
  return quantity === undefined ? undefined : { quantity, availability: quantity ? 'in_stock' : 'out_of_stock' };
}
