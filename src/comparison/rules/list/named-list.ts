import { freeze, identity, isBlank, isData, quote, toId } from '../../../core/data.js';
import { MAX_PRODUCTS } from '../../../core/limits.js';
import { refuse } from '../../../core/query/input.js';
import { Stored, type StoredFormat } from '../../../core/stored.js';
import { readIdentity } from '../header.js';
import type { Entries, Entry, ListedProduct } from '../types.js';
import { keepJournal } from './journal.js';
import { DEFAULT_MAX, readListName } from './names.js';

/** A list's `max`, where one is given. It throws for one that is unreadable. */
export function readMax(max: unknown): number | undefined {
  if (isBlank(max)) return;
  const count = Number(max);
  if (Number.isInteger(count) && count >= 1 && count <= MAX_PRODUCTS) return count;
  return refuse(`max: expected a whole number from 1 to ${MAX_PRODUCTS}, got ${quote(max)}`);
}

/** Each product that has an id, once, with its name, image and link: never a price or stock. */
function readEntries(products: readonly unknown[]): Entries {
  const entries = new Map<string, Entry>();
  for (const product of products) {
    const given = isData(product) ? product : { id: product };
    const id = toId(given.id);
    if (!id || entries.has(id) || entries.size === MAX_PRODUCTS) continue;
    const variantOf = toId(given.variantOf);
    const lang = variantOf && toId(given.lang);
    entries.set(id, { id, ...readIdentity(given), variantOf, lang });
  }
  return [...entries.values()];
}

/** It throws for a product with no id. */
export const entryOf = (product: unknown): Entry =>
  readEntries([product])[0] ?? refuse(`products: ${quote(product)} has no id`);

/** The opening of a stored list, and all the entries after it that are whole. */
const WHOLE_ENTRIES = /^[^[]*\[([\s,]*{("[^"\\]*(\\.[^"\\]*)*"|[^"}])*})*/;

const FORMAT_1: StoredFormat<Entries> = {
  empty: [],
  read: ({ products }) => (Array.isArray(products) ? readEntries(products) : undefined),
  write: (products) => ({ products }),
  mend: (text) => `${WHOLE_ENTRIES.exec(text)?.[0]}]}`,
};

/** The one list of a name on this page, behind every element and every `createCompareList` that uses it. */
export class NamedList extends Stored<Entries> {
  readonly name: string;
  readonly #tellTabs?: (next: Entries) => void;
  /** The `max` of each element that bounds it, by that element's listener. */
  readonly #bounds = new Map<unknown, number>();

  constructor(name: string) {
    const key = `grounded-elements:list:${name}`;
    super(key, FORMAT_1);
    this.name = name;
    const redo = (entries: Entries): void => this.set(entries, false);
    if (globalThis.document) this.#tellTabs = keepJournal(key, () => this.value, redo);
  }

  /** The lowest `max` that an element on the page has set, or else `usual`. */
  max(usual = DEFAULT_MAX): number {
    return this.#bounds.size ? Math.min(...this.#bounds.values()) : usual;
  }

  /** Bounds the list, and calls back when its products or its bound change, until the returned function is called. */
  join(listener: () => void, max?: number): () => void {
    const bound = (limit?: number): void => {
      const before = this.max();
      if (limit) this.#bounds.set(listener, limit);
      else this.#bounds.delete(listener);
      if (this.max() !== before) this.notify();
    };
    bound(max);
    const unsubscribe = this.subscribe(listener);
    return () => (unsubscribe(), bound());
  }

  /** The entry of this product, or else of a variant that was picked from it. */
  find(id: string | undefined): Entry | undefined {
    const entries = this.value;
    return entries.find((entry) => entry.id === id) ?? entries.find(({ variantOf }) => id && variantOf === id);
  }

  /** Returns whether the product is now in the list. One that is there already keeps its place. */
  add(product: unknown, max = this.max()): boolean {
    const entry = entryOf(product);
    if (!this.find(entry.id) && this.value.length < max) this.set([...this.value, entry]);
    return !!this.find(entry.id);
  }

  /** Removes a product, and any variant that was picked from it. */
  remove(id: string | undefined): void {
    if (id) this.set(this.value.filter((entry) => entry.id !== id && entry.variantOf !== id));
  }

  /** Puts `next`, or nothing, in the place of the entry with this id. */
  replace(id: string | undefined, next?: Entry): void {
    this.set(this.value.flatMap((entry) => (entry.id === id ? (next ?? []) : entry)));
  }

  /**
   * Gives a listed product the name, image and link that a page or a tool has for it now, in the language `lang`.
   * A variant of it that is named in another language takes the product's name, until a tool gives its own.
   */
  rename(product: ListedProduct, lang: string): void {
    const header = freeze(entryOf(product));
    const renamed = (entry: Entry): Entry => {
      if (entry.id === header.id) return { ...entry, ...header, lang };
      const isForeign = entry.variantOf === header.id && entry.lang !== lang;
      return isForeign && header.name ? { ...entry, name: header.name, lang: undefined } : entry;
    };
    this.set(this.value.map(renamed));
  }

  override set(products: readonly unknown[], tellsTabs = true): void {
    const next = readEntries(products);
    if (identity(next) === identity(this.value)) return;
    if (tellsTabs) this.#tellTabs?.(next);
    super.set(next);
  }
}

const LISTS = Symbol.for('grounded-elements.lists');

/** A page's lists live on the global object, so that two copies of the kit agree. A server's requests share none. */
export function namedList(given: unknown): NamedList {
  const name = readListName(given);
  if (!globalThis.document) return new NamedList(name);
  const lists = ((globalThis as { [LISTS]?: Map<string, NamedList> })[LISTS] ??= new Map());
  if (!lists.has(name)) lists.set(name, new NamedList(name));
  return lists.get(name)!;
}
