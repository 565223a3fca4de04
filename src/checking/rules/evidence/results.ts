/** Flattens any JSON into things and their facts. */
import { asText, type Data, dig, isData, parseIfJson } from '../../../core/data.js';
import { minorDigits } from '../../../core/values/currencies.js';
import { HOUR_MS } from '../../../core/values/time.js';
import { codeOf } from '../reading/figures.js';
import type { Lexicon } from '../reading/lexicon.js';
import { inWords } from '../reading/tokens.js';
import { cuesOf, has, is, plainFigure } from '../reading/words.js';
import type { Fact, Token } from '../shapes.js';
import { addFact, addText, addThing, FIGURE_MAX_AGE, labelTokens, nameKey, stockOf } from './facts.js';
import {
  columnsOf,
  dateIn,
  ID_KEY,
  isRecord,
  measureOf,
  MONEY,
  NAME,
  NAME_KEY,
  type Place,
  SKIPPED_KEY,
  withRecords,
} from './keys.js';

const MAX_DEPTH = 20;

/** Reads one result, or one call's arguments. In the kit's own specifications, only prices expire. */
export class Flattener {
  constructor(
    readonly lexicon: Lexicon,
    readonly mode?: 'arguments' | 'specifications',
    /** The names that the call asked about. A result may have them as its keys. */
    readonly asked: readonly unknown[] = [],
  ) {}

  read(given: unknown, place: Place, depth = 0): void {
    // MCP and others send JSON as text.
    const value = typeof given === 'string' && /^\s*[[{]/.test(given) ? parseIfJson(given) : given;
    if (depth > MAX_DEPTH) return;
    if (Array.isArray(value)) {
      this.#addCount(value.length, place);
      // GraphQL and Elasticsearch wrap each record of a list.
      const items = value.map((item) => dig(item, 'node') ?? dig(item, '_source') ?? item);
      const columns = !this.mode && columnsOf(items.slice(0, 50).filter(isData), place);
      for (const item of items) {
        const own =
          item && typeof item === 'object' ? { ...this.#child(place), ...columns } : { ...place, isListed: true };
        this.read(item, own, depth + 1);
      }
    } else if (value instanceof Date) this.#addValue(value.toJSON(), place);
    else if (isData(value)) this.#readObject(value, place, depth + 1);
    else if (value !== undefined) this.#addValue(value, place);
  }

  #child(place: Place): Place {
    const { thing, path, currency } = place;
    if (this.mode === 'arguments') return { ...place, isListed: true };
    return { thing: addThing(thing.source, thing, path.join(' ')), path: [], currency };
  }

  #readObject(value: Data, outer: Place, depth: number): void {
    const entries = Object.entries(withRecords(value));
    const code = `${entries.find(([key]) => /^(currency_?(code)?|ccy|cur)$/i.test(key))?.[1]}`.toUpperCase();
    // The unit may be beside the figures, in a key such as `weight_unit`, or end the key above, as in `size_cm`.
    const unit =
      asText(value.unit) ?? /_([a-z]{1,3})$/.exec(`${outer.path.at(-1)}`)?.[1] ?? (outer.path[0] && outer.unit);
    // WooCommerce says so, and Stripe is known by its key and its currency in lower case.
    const isMinor = 'currency_minor_unit' in value || ('unit_amount' in value && value.currency === code.toLowerCase());
    const place = { ...outer, unit, isMinor, currency: minorDigits(code) < 0 ? outer.currency : code };
    const [unitKey, ownUnit] = entries.find(([key]) => /.(_u|U)nit$/.test(key)) ?? [];
    // Records of one shape under keys such as sizes or dates are a list.
    const shapes = new Set(
      entries.map(
        ([, item]) => isData(item) && !('amount' in item || 'value' in item) && Object.keys(item).slice(0, 2).join(),
      ),
    );
    const isList = entries.length > 1 && shapes.size === 1 && !shapes.has(false);
    if (isList || (entries.length > 9 && !isRecord(value))) this.#addCount(entries.length, place);
    for (const [key, item] of entries) {
      let own: Place = { ...place, path: [...place.path, key] };
      if (unitKey && key.startsWith(unitKey.slice(0, -5))) own = { ...own, unit: asText(ownUnit) };
      // A key may be an id, or a text such as `120_to_239_min`.
      if (/\d{3}/.test(key) || (isList && /\d/.test(key)))
        this.#addValue(/_[a-z]+$/.test(key) ? inWords(key) : key, { ...place, isListed: true });
      const isName = entries.length > 1 && (this.asked.includes(key) || (isList && /^[A-Z]+-?\d{3}/.test(key)));
      if (isList || isName || isRecord(item)) own = this.#child(isList || isName || /\d/.test(key) ? place : own);
      if (isName) own.thing.names.push(nameKey((own.thing.name = key), this.lexicon));
      if (isList) for (const token of labelTokens(key, this.lexicon)) own.thing.traits.add(token.key);
      this.read(item, own, depth);
    }
    // An order's line may have its product as a record inside it, and goes by that name.
    const { thing, path } = place;
    const name = !path.length && thing.line[1] && !thing.name && !thing.children[1] && thing.children[0]?.name;
    if (name) thing.names.push(nameKey((thing.name = name), this.lexicon));
  }

  /** A fact with its label, and the words of that label. */
  #label(value: unknown, { thing, path, stockIn }: Place): [Fact, Token[]] {
    const tokensOf = (keys: readonly string[]): Token[] => keys.flatMap((key) => labelTokens(key, this.lexicon));
    // A key such as "amount" says nothing. Under "stock" or "prices", one such as "Berlin" only says which.
    const isVague =
      /^(amount|value|average|cent_?amount|from|to|\d+)$/i.test(`${path.at(-1)}`) ||
      has(tokensOf(path.slice(-2, -1)), '#stock', '#price', '#fee', '#status');
    const keys = path.slice(isVague ? -2 : -1);
    const [tokens, field] = [tokensOf(keys), inWords(keys.join(' ')).toLowerCase()];
    // That a figure is an outcome says how a text came by it, and nothing of a field.
    const cuesIn = (some: Token[]): Set<string> => new Set(cuesOf(some).filter((cue) => cue !== '#outcome'));
    const words = cuesIn(tokens);
    const context = cuesIn([...tokensOf([...path, thing.list ?? '']), ...(thing.source.tool ?? [])]);
    // The `quantity` of a tool that tells stock.
    if ((words.has('#count') && context.has('#stock')) || `${path}` === stockIn) words.add('#stock');
    const maxAge = has(tokens, ...MONEY) ? HOUR_MS : this.mode === 'specifications' ? Infinity : FIGURE_MAX_AGE;
    const until = (thing.source.checkedAt ?? Infinity) + maxAge;
    const label = field
      .replace(/ (value|cents?|fen|pence|usd|eur|gbp|cny|yuan)$/, '')
      .replace(/^./, (letter) => letter.toUpperCase());
    const isArgument = this.mode === 'arguments';
    return [{ thing, label, field, key: path.at(-1), words, context, value, until, isArgument }, tokens];
  }

  #addCount(count: number, place: Place): void {
    const [fact] = this.#label(count, place);
    const words = new Set([...(fact.words.size ? fact.words : fact.context), '#count']);
    if (!fact.isArgument)
      addFact({ ...fact, field: `number of ${fact.field}`, words, figure: plainFigure(count), isProse: true });
  }

  #addValue(value: unknown, place: Place): void {
    const { thing, path, isListed, currency, namedBy } = place;
    const [key, text] = [inWords(path.at(-1) ?? ''), `${value}`];
    const date = ID_KEY.test(key) ? undefined : dateIn(value, key);
    if (date) return this.#addValue(date, place);
    if (
      SKIPPED_KEY.test(key) ||
      /^(ret |resp |result |err |error )?code s?(0+|200)$/i.test(`${key} ${text}`) ||
      /^(https?:(?!..schema)|data:|\/\S*$)/.test(text)
    )
      return;
    const [labelled, tokens] = this.#label(value, place);
    let fact = labelled;
    const isId = ID_KEY.test(key) || (!thing.id && !thing.name && /^#?[A-Z]{1,5}-?\d{5,}\w*$/.test(text));
    if (isId && /^(?!null|true|false)\S{1,64}$/.test(text)) return this.#addId(fact, isListed);

    // A list of long whole numbers may be one of ids.
    if (isListed && typeof value === 'number' && /^\d{4,}$/.test(text)) this.#addId(fact, true);
    // A discount below 1 may be a share.
    const unit =
      has(tokens, '#discount') && +text < 1 && +text > 0 ? undefined : measureOf(tokens, place, this.lexicon);
    // `gift_wrap_available` is no stock.
    const isStock =
      typeof value === 'boolean'
        ? tokens.every((word) => is(word, '#stock', 'outOfStock', 'be', 'link')) && tokens.length
        : fact.words.has('#stock') || (text === '0' && fact.words.has('#count'));
    const isWorded = typeof value === 'string' && fact.words.has('#status') && !/\d/.test(text);
    if ((isStock || isWorded) && !unit && !fact.isArgument)
      fact = {
        ...fact,
        stock: stockOf(
          typeof value === 'boolean' ? value !== has(tokens, 'outOfStock', 'unavailable') : value,
          this.lexicon,
        ),
      };

    // Digits in quotes are a number too, unless they may be a code.
    if (typeof value === 'number' || (unit ? /^[-+]?\d+(\.\d+)?$/ : /^[-+]?\d+\.\d+$/).test(text)) {
      const number = +text;
      const minor = number / 10 ** (currency ? minorDigits(currency) : 2);
      const isMinor =
        /(?<!per)cent|minor|pence|fractional|\bfen\b/i.test(key) ||
        (place.isMinor && /price|total|unit amount/.test(key));
      // A whole amount may be in cents or fen without saying so, unless its key names the currency.
      const isInDoubt =
        /^\d{3,}$/.test(text) &&
        (/amount|value/.test(key) || unit?.dimension === 'money') &&
        (unit?.currencies ?? currency) === currency;
      const other = isInDoubt || (currency && /amount/i.test(key)) ? minor : undefined;
      addFact({
        ...fact,
        figure: plainFigure(isMinor ? minor : number, {
          other,
          dimension: isMinor ? 'money' : '',
          ...unit,
          ...(isMinor && { size: 1, other: undefined, currencies: unit?.currencies ?? currency }),
        }),
      });
    } else if (typeof value !== 'string') addFact({ ...fact, flag: typeof value === 'boolean' ? value : undefined });
    else if (
      (NAME_KEY.test(key) || `${path}` === namedBy || (/^(product|item|商品)$/.test(key) && NAME.test(text))) &&
      !isListed &&
      text.length < 200
    ) {
      thing.name ??= text;
      thing.names.push(nameKey(text, this.lexicon));
      addText({ ...fact, until: Infinity }, text, this.lexicon);
    } else {
      const words = addText(fact, text, this.lexicon, unit);
      const isTrait = (word: Token): boolean =>
        word.figure
          ? !word.figure.currencies && !word.figure.isSpelled
          : word.cues.length > 0 && !is(word, 'versus', 'talk');
      if (words.length <= 8 && !isListed && !fact.stock)
        for (const word of words.filter(isTrait)) thing.traits.add(word.key);
    }
  }

  #addId(fact: Fact, isListed?: boolean): void {
    const { thing, key, value, isArgument } = fact;
    const name = nameKey(`${value}`, this.lexicon);
    addFact({ ...fact, until: Infinity, figure: plainFigure(NaN, { dimension: 'id', code: codeOf(`${value}`) }) });
    if (isListed) return;
    thing.names.push(name);
    // A record's own id comes first, or is called just that. Any other only refers to something.
    const isFirst =
      !thing.id &&
      (isArgument ||
        !thing.source.facts.slice(-3, -1).some((own) => own.thing === thing && own.figure?.dimension === 'money'));
    if (isFirst || (!isArgument && /^(id|sku)$/i.test(key!))) thing.id = name;
  }
}
