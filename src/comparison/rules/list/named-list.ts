import { freeze, identity, isBlank, isData, quote, toId } from '../../../core/data.js';
import { MAX_PRODUCTS } from '../../../core/limits.js';
import { refuse } from '../../../core/query/input.js';
import { Stored, type StoredFormat } from '../../../core/stored.js';
import { readIdentity } from '../header.js';
import type { Entries, Entry, ListedProduct } from '../types.js';
import { keepJournal } from './journal.js';
import { readListName } from './names.js';

const DEFAULT_MAX = 4;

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
    entries.set(id, { id, ...readIdentity(given, globalThis.location?.protocol), variantOf: toId(given.variantOf) });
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
  /** The elements that bound it. */
  readonly #bounds = new Set<{ max: number }>();

  constructor(name: string) {
    const key = `grounded-elements:list:${name}`;
    super(key, FORMAT_1);
    this.name = name;
    const redo = (entries: Entries): void => this.set(entries, false);
    if (globalThis.document) this.#tellTabs = keepJournal(key, () => this.value, redo);
  }

  /** The lowest `max` that an element on the page has set. */
  get max(): number {
    return this.#bounds.size ? Math.min(...[...this.#bounds].map(({ max }) => max)) : DEFAULT_MAX;
  }

  /** Bounds the list, and calls back when its products or its bound change, until the returned function is called. */
  join(listener: () => void, max = 0): () => void {
    const bound = { max };
    const change = (method: 'add' | 'delete'): void => {
      if (!max) return;
      const before = this.max;
      this.#bounds[method](bound);
      if (this.max !== before) this.notify();
    };
    change('add');
    const unsubscribe = this.subscribe(listener);
    return () => (unsubscribe(), change('delete'));
  }

  /** The entry of this product, or else of a variant that was picked from it. */
  find(id: string | undefined): Entry | undefined {
    const entries = this.value;
    return entries.find((entry) => entry.id === id) ?? entries.find(({ variantOf }) => id && variantOf === id);
  }

  /** Returns whether the product is now in the list. One that is there already keeps its place. */
  add(product: unknown, max = this.max): boolean {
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

  /** Gives a listed product the name, image and link that a page or a tool has for it now. */
  rename(product: ListedProduct): void {
    const { id, ...header } = freeze(entryOf(product));
    this.set(this.value.map((entry) => (entry.id === id ? { ...entry, ...header } : entry)));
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
