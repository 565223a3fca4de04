import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { controlTheme } from '../../../base/control-theme.js';
import { emit } from '../../../base/events.js';
import type { GroundedElement } from '../../../base/grounded-element.js';
import { Localizer } from '../../../base/localizer.js';
import { addSheets } from '../../../base/style-sheets.js';
import { canBeOrdered, needsOwnPage } from '../../rules/ordering.js';
import type { ComparedProduct, ComparisonSnapshot } from '../../rules/types.js';
import { type ControlKey, controlMessages } from '../../texts/compare-controls.js';
import { styles } from './control-styles.js';
import { longestWord } from './fit.js';
import { Purchases } from './purchases.js';

type Host = GroundedElement &
  Record<'removable' | 'pickable' | 'buyable', boolean> & { list?: unknown; readonly snapshot: ComparisonSnapshot };

/** Whether there is any other variant to choose. */
const hasChoice = ({ id, variants = [] }: ComparedProduct): boolean => variants.some((variant) => variant.id !== id);

const isVariant = ({ id, variants = [] }: ComparedProduct): boolean => variants.some((variant) => variant.id === id);

const fitted = (text: string): TemplateResult =>
  html`<span class="fit" .style=${`--_letters: ${longestWord(text) || 1}`}>${text}</span>`;

/** Once a product is removed, the next one's controls are under the pointer and the focus. So a double click or a held key counts once. */
function ignoreRepeats(event: Event): void {
  const { repeat, key, detail } = event as KeyboardEvent;
  const isRepeat = event.type === 'keydown' ? repeat && key === 'Enter' : detail > 1;
  if (!isRepeat || !(event.target as Element).closest('[part=remove], [part=buy], [part=name]')) return;
  event.preventDefault();
  event.stopPropagation();
}

/** What a shopper can do in a product's header: remove, pick a variant, buy. Each is an event for the host to act on. */
export class Controls implements ReactiveController {
  readonly #host: Host;
  readonly #localizer: Localizer<ControlKey>;
  readonly #purchases: Purchases;
  /** For each variant that was picked, the product that it was picked from. */
  readonly #pickedFrom = new Map<string, ComparedProduct>();
  #products: readonly ComparedProduct[] = [];
  /** Alike for all headers, so that the columns line up. */
  #hasPickers = false;
  #focused?: Element | null;

  constructor(host: Host) {
    this.#host = host;
    this.#localizer = new Localizer(host, controlMessages);
    this.#purchases = new Purchases(host);
    host.addController(this);
    for (const type of ['click', 'keydown']) host.renderRoot.addEventListener(type, ignoreRepeats, true);
  }

  hostUpdate(): void {
    addSheets(this.#host, controlTheme, styles);
    this.#focused = this.#host.shadowRoot?.activeElement;
  }

  /** Headers are reused by position, so only the last × ever goes. Its focus passes to the one before it. */
  hostUpdated(): void {
    if (!this.#focused?.matches('[part=remove]') || this.#focused.isConnected) return;
    [...this.#host.renderRoot.querySelectorAll<HTMLElement>('[part=remove]')].at(-1)?.focus();
  }

  get sells(): boolean {
    return this.#host.buyable || this.#isPickable;
  }

  /** A picked variant keeps its picker while it loads and if it fails, and goes by its label until it has a name. */
  headerOf(product: ComparedProduct): ComparedProduct {
    const variants = !product.variants && this.#pickedFrom.get(product.id)?.variants;
    if (!variants) return product;
    const label = variants.find(({ id }) => id === product.id)!.label;
    return { ...product, variants, name: product.name === product.id ? label : product.name };
  }

  /** Takes the products of the render to come. With `mayBring`, their variants may be on their way. */
  prepare(products: readonly ComparedProduct[], mayBring: boolean): this {
    this.#products = products;
    this.#hasPickers = this.#isPickable && (mayBring || products.some(hasChoice));
    this.#purchases.keepOnly(products);
    return this;
  }

  removeButton({ id, name }: ComparedProduct): TemplateResult | undefined {
    if (!this.#host.removable && this.#host.list === undefined) return;
    return html`<button
      part="remove"
      aria-label=${this.#localizer.wording.t('compare.remove', { name })}
      @click=${() => emit(this.#host, 'product-remove', { productId: id })}
    ></button>`;
  }

  /** What goes under a product's name. `open` handles a click on a link to its page. */
  view(product: ComparedProduct, open: (click: MouseEvent) => void): unknown[] {
    const { buyable } = this.#host;
    return [
      buyable ? this.#status(product) : nothing,
      this.#hasPickers ? this.#picker(product) : nothing,
      buyable ? this.#buyButton(product, open) : nothing,
    ];
  }

  get #isPickable(): boolean {
    return this.#host.pickable || this.#host.list !== undefined;
  }

  /** It always shows the variant whose values are below it. One that has a column of its own cannot be chosen again. */
  #picker(product: ComparedProduct): TemplateResult {
    if (!hasChoice(product)) return html`<div class="no-picker"></div>`;
    const { t } = this.#localizer.wording;
    const { id, name, variants = [] } = product;
    const isTaken = (other: string): boolean => other !== id && this.#products.some((shown) => shown.id === other);
    const options = isVariant(product) ? variants : [{ id, label: t('compare.choose') }, ...variants];
    const change = ({ target }: { target: HTMLSelectElement }): void => {
      this.#pickedFrom.set(target.value, product);
      emit(this.#host, 'product-change', { productId: id, nextProductId: target.value });
      // If the host changes nothing, the picker goes back.
      this.#host.requestUpdate();
    };
    return html`<select part="picker" aria-label=${t('compare.variant', { name })} @change=${change}>
      ${options.map(
        (option) =>
          html`<option value=${option.id} .selected=${live(option.id === id)} ?disabled=${isTaken(option.id)}>
            ${option.label}
          </option>`,
      )}
    </select>`;
  }

  /** The button itself shows that it is at work or done, so those words are here only for screen readers. */
  #status({ id }: ComparedProduct): TemplateResult {
    const { state, message } = this.#purchases.of(id) ?? {};
    const hasFailed = state === 'refused' || state === 'unknown';
    return html`<p
      part="buy-status"
      role="status"
      class=${hasFailed ? nothing : 'visually-hidden'}
      data-state=${state ?? nothing}
    >
      ${state && html`<b>${this.#localizer.wording.t(`buy.${state}`)}</b> <bdi>${message}</bdi>`}
    </p>`;
  }

  #buyButton(product: ComparedProduct, open: (click: MouseEvent) => void): TemplateResult {
    const { t } = this.#localizer.wording;
    const { id, name, href } = product;
    const { fields } = this.#host.snapshot;
    // No cart takes a product whose picker still asks for a choice, so there the button leads to the picker.
    const asksForChoice = this.#hasPickers && hasChoice(product) && !isVariant(product);
    const isElsewhere = !asksForChoice && needsOwnPage(product, fields);
    if (isElsewhere && href) {
      const action = t('buy.page');
      const label = t('compare.buy-label', { action, name });
      return html`<a part="buy" class="button" href=${href} aria-label=${label} @click=${open} @auxclick=${open}
        >${fitted(action)}</a
      >`;
    }

    const canBuy = (): boolean =>
      !isElsewhere && this.#host.snapshot.products.some((now) => now.id === id && canBeOrdered(now, fields));
    const press = ({ currentTarget }: Event): void => {
      if (asksForChoice) (currentTarget as Element).parentElement!.querySelector('select')!.focus();
      else if (canBuy()) this.#purchases.buy(id);
    };
    const { state } = this.#purchases.of(id) ?? {};
    const action = t(state === 'adding' || state === 'added' ? `buy.${state}` : 'compare.buy');
    return html`<button
      part="buy"
      class=${canBuy() ? 'primary' : nothing}
      data-state=${state ?? nothing}
      aria-label=${t('compare.buy-label', { action, name })}
      aria-busy=${state === 'adding' || nothing}
      aria-disabled=${state === 'adding' || nothing}
      ?disabled=${!canBuy()}
      @click=${press}
    >
      ${fitted(action)}
    </button>`;
  }
}
