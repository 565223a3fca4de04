import type { ReactiveController, ReactiveElement } from 'lit';
import { canBeOrdered } from '../../rules/ordering.js';
import type { ComparedProduct, ComparisonSnapshot } from '../../rules/types.js';
import { emit } from '../../../base/events.js';

type Host = ReactiveElement & { readonly snapshot: ComparisonSnapshot };

/** What a shopper can do in a product's header. Each is an event: the host changes the products and the cart. */
export class ProductActions implements ReactiveController {
  readonly #host: Host;
  /** For each variant that was picked, the product that it was picked from. */
  readonly #pickedFrom = new Map<string, ComparedProduct>();
  #focused?: Element | null;

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdate(): void {
    this.#focused = this.#host.shadowRoot?.activeElement;
  }

  /** Headers are reused by position, so only the last × ever goes. Its focus passes to the one before it. */
  hostUpdated(): void {
    if (!this.#focused?.matches('[part=remove]') || this.#focused.isConnected) return;
    [...this.#host.renderRoot.querySelectorAll<HTMLElement>('[part=remove]')].at(-1)?.focus();
  }

  remove(productId: string): void {
    emit(this.#host, 'product-remove', { productId });
  }

  change(product: ComparedProduct, nextProductId: string): void {
    this.#pickedFrom.set(nextProductId, product);
    emit(this.#host, 'product-change', { productId: product.id, nextProductId });
    // If the host changes nothing, the picker goes back.
    this.#host.requestUpdate();
  }

  /** A picked variant keeps its picker while it loads and if it fails, and goes by its label until it has a name. */
  headerOf(product: ComparedProduct): ComparedProduct {
    const variants = !product.variants && this.#pickedFrom.get(product.id)?.variants;
    if (!variants) return product;
    const label = variants.find(({ id }) => id === product.id)!.label;
    return { ...product, variants, name: product.name === product.id ? label : product.name };
  }

  canBuy(productId: string): boolean {
    const { products, fields } = this.#host.snapshot;
    return products.some((product) => product.id === productId && canBeOrdered(product, fields));
  }

  buy(productId: string): void {
    if (this.canBuy(productId)) emit(this.#host, 'product-buy', { productId });
  }

  /** The left button and the middle one follow a link. */
  open({ id, href }: ComparedProduct, click: MouseEvent): void {
    if (!href || click.button > 1) return;
    const init = { detail: { productId: id, href }, bubbles: true, composed: true, cancelable: true };
    if (!this.#host.dispatchEvent(new CustomEvent('product-open', init))) click.preventDefault();
  }
}

/**
 * A capturing listener for `click` and `keydown`. Once a product is removed, the next one's controls are under the
 * pointer and the focus, so a double click or a held key counts once.
 */
export const ignoreRepeats = {
  capture: true,
  handleEvent(event: MouseEvent | KeyboardEvent): void {
    const isRepeat = 'repeat' in event ? event.repeat && event.key === 'Enter' : event.detail > 1;
    if (!isRepeat || !(event.target as Element).closest('[part=remove], [part=buy], [part=name]')) return;
    event.preventDefault();
    event.stopPropagation();
  },
};
