import { freeze, identity, isBlank, quote } from '../../../core/data.js';
import { MAX_PRODUCTS } from '../../../core/limits.js';
import { refuse } from '../../../core/query/input.js';
import { Stored } from '../../../core/stored.js';
import { type Entries, type Entry, type ListedProduct, listFormat, readEntries } from './format.js';
import { Journal } from './journal.js';
import { readListName } from './names.js';

const DEFAULT_MAX = 4;

/** A list's `max`, where one is given. It throws for one that is unreadable. */
export function readMax(max: unknown): number | undefined {
  if (isBlank(max)) return;
  const count = Number(max);
  if (Number.isInteger(count) && count >= 1 && count <= MAX_PRODUCTS) return count;
  return refuse(`max: expected a whole number from 1 to ${MAX_PRODUCTS}, got ${quote(max)}`);
}

/** It throws for a product with no id. */
export const entryOf = (product: unknown): Entry =>
  readEntries([product])[0] ?? refuse(`products: ${quote(product)} has no id`);

/** The one list of a name on this page, behind every element and every `createCompareList` that uses it. */
export class NamedList {
  readonly name: string;
  readonly #stored: Stored<Entries>;
  readonly #journal?: Journal;
  /** The elements that use it. */
  readonly #members = new Set<{ max?: number; listener(): void }>();
  #public?: { entries: Entries; products: readonly ListedProduct[] };

  constructor(name: string) {
    const key = `grounded-elements:list:${name}`;
    this.name = name;
    this.#stored = new Stored(key, listFormat);
    if (globalThis.document) this.#journal = new Journal(key, (apply) => this.set(apply(this.entries), false));
  }

  get entries(): Entries {
    return this.#stored.value;
  }

  /** The entries as a host sees them. */
  get products(): readonly ListedProduct[] {
    const { entries } = this;
    if (this.#public?.entries !== entries) {
      this.#public = { entries, products: freeze(entries.map((entry) => ({ ...entry, variantOf: undefined }))) };
    }
    return this.#public.products;
  }

  /** Whether the next page will have these products too. */
  get isSaved(): boolean {
    return this.#stored.isSaved;
  }

  /** The lowest `max` that an element on the page has set. */
  get max(): number {
    const limits = [...this.#members].flatMap(({ max }) => max ?? []);
    return limits.length ? Math.min(...limits) : DEFAULT_MAX;
  }

  subscribe(listener: (products: readonly ListedProduct[]) => void): () => void {
    let known = this.products;
    return this.#stored.subscribe(() => {
      if (this.products === known) return;
      known = this.products;
      try {
        listener(known);
      } catch (error) {
        // The elements that listen after it must still hear of the change.
        console.error('A listener to a compare list failed:', error);
      }
    });
  }

  /** Bounds the list, and calls back when its products or its bound change, until the returned function is called. */
  join(max: number | undefined, listener: () => void): () => void {
    const member = { max, listener };
    const unsubscribe = this.subscribe(listener);
    const change = (method: 'add' | 'delete'): void => {
      const before = max && this.max;
      this.#members[method](member);
      if (max && this.max !== before) for (const other of this.#members) other.listener();
    };
    change('add');
    return () => (unsubscribe(), change('delete'));
  }

  /** The entry of this product, or else of a variant that was picked from it. */
  find(id: string | undefined): Entry | undefined {
    const { entries } = this;
    return entries.find((entry) => entry.id === id) ?? entries.find(({ variantOf }) => id && variantOf === id);
  }

  /** Returns whether the product is now in the list. One that is there already keeps its place. */
  add(product: unknown, max = this.max): boolean {
    const entry = entryOf(product);
    if (!this.find(entry.id) && this.entries.length < max) this.set([...this.entries, entry]);
    return !!this.find(entry.id);
  }

  /** Removes a product, and any variant that was picked from it. */
  remove(id: string | undefined): void {
    if (id) this.set(this.entries.filter((entry) => entry.id !== id && entry.variantOf !== id));
  }

  /** Puts `next`, or nothing, in the place of the entry with this id. */
  replace(id: string | undefined, next?: Entry): void {
    this.set(this.entries.flatMap((entry) => (entry.id === id ? (next ?? []) : entry)));
  }

  /** Gives a listed product the name, image and link that a page or a tool has for it now. */
  rename(product: ListedProduct): void {
    const { id, ...header } = freeze(entryOf(product));
    this.set(this.entries.map((entry) => (entry.id === id ? { ...entry, ...header } : entry)));
  }

  set(products: readonly unknown[], tellsTabs = true): void {
    const next = readEntries(products);
    if (identity(next) === identity(this.entries)) return;
    if (tellsTabs) this.#journal?.tell(this.entries, next);
    this.#stored.set(next);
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
