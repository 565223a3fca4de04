import { fold, identity, isBlank, quote } from '../../../core/data.js';
import { MAX_PRODUCTS } from '../../../core/limits.js';
import { refuse } from '../../../core/query/input.js';
import { Stored } from '../../../core/stored.js';
import { cleanProducts, listFormat, type Products } from './format.js';

export const DEFAULT_LIST = 'compare';
const DEFAULT_MAX = 4;

/** A list's name. Nothing, `""` and `true` mean the default list. */
export const readListName = (name: unknown): string =>
  isBlank(name) || /^(true|false)$/.test(fold(name)) ? DEFAULT_LIST : String(name).trim();

/** A list's `max`, where one is given. It throws for one that is unreadable. */
export function readMax(max: unknown): number | undefined {
  if (isBlank(max)) return;
  const count = Number(max);
  if (Number.isInteger(count) && count >= 1 && count <= MAX_PRODUCTS) return count;
  return refuse(`max: expected a whole number from 1 to ${MAX_PRODUCTS}, got ${quote(max)}`);
}

/** The one list of a name on this page, behind every element and every `createCompareList` that uses it. */
export class NamedList {
  readonly name: string;
  readonly #stored: Stored<Products>;
  readonly #limits = new Set<{ max: number }>();
  readonly #limitListeners = new Set<() => void>();

  constructor(name: string) {
    this.name = name;
    this.#stored = new Stored(`grounded-elements:list:${name}`, listFormat);
  }

  get products(): Products {
    return this.#stored.value;
  }

  /** Whether the next page will have these products too. */
  get isSaved(): boolean {
    return this.#stored.isSaved;
  }

  /** The lowest `max` that an element on the page has set. */
  get max(): number {
    return this.#limits.size ? Math.min(...[...this.#limits].map(({ max }) => max)) : DEFAULT_MAX;
  }

  subscribe(listener: (products: Products) => void): () => void {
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
    const limit = max ? { max } : undefined;
    const unsubscribe = this.subscribe(listener);
    this.#limitListeners.add(listener);
    if (limit) this.#changeLimits(() => this.#limits.add(limit));
    return () => {
      unsubscribe();
      this.#limitListeners.delete(listener);
      if (limit) this.#changeLimits(() => this.#limits.delete(limit));
    };
  }

  has(id: string): boolean {
    return this.products.some((product) => product.id === id);
  }

  /** Adds all of these, or none if they do not fit. One that is there already keeps its place. */
  add(products: readonly unknown[], max = this.max): boolean {
    const added = cleanProducts(products).filter(({ id }) => !this.has(id));
    if (added.length && this.products.length + added.length > max) return false;
    this.set([...this.products, ...added]);
    return true;
  }

  set(products: readonly unknown[]): void {
    const next = cleanProducts(products);
    if (identity(next) !== identity(this.products)) this.#stored.set(next);
  }

  #changeLimits(change: () => void): void {
    const before = this.max;
    change();
    if (this.max !== before) for (const listener of this.#limitListeners) listener();
  }
}

/** The products with `next` in the place of the one with this id, or without that one if there is no `next`. */
export const replacing = (products: Products, id: string | undefined, next?: unknown): unknown[] =>
  products.flatMap((product) => (product.id === id ? (next ?? []) : product));

const LISTS = Symbol.for('grounded-elements.lists');

/** Lists live on the global object, so that two copies of the kit on one page agree. */
export function namedList(given: unknown): NamedList {
  const lists = ((globalThis as { [LISTS]?: Map<string, NamedList> })[LISTS] ??= new Map());
  const name = readListName(given);
  if (!lists.has(name)) lists.set(name, new NamedList(name));
  return lists.get(name)!;
}
