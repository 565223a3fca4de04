import { css, html, nothing } from 'lit';
import { identity, toId } from '../../../core/data.js';
import type { ListedProduct } from '../../rules/types.js';
import { toggleMessages } from '../../texts/compare-toggle.js';
import { ShellElement } from '../../../base/shell-element.js';
import { followList } from '../follow-list.js';
import { followTexts } from '../../../base/language.js';
import { type Properties, toText } from '../../../base/properties.js';
import { coreTheme } from '../../../base/core-theme.js';

const styles = css`
  :host {
    position: relative;
    display: inline-grid;
    justify-items: start;
  }
  label {
    display: grid;
    grid-auto-flow: column;
    place-content: center start;
    align-items: baseline;
    gap: 0.55em;
    min-height: 2.5em;
    cursor: pointer;
    &:has(:disabled) {
      color: var(--_muted);
      cursor: default;
    }
  }
  input {
    align-self: center;
    width: 1.15em;
    height: 1.15em;
    margin: 0;
    accent-color: var(--_fill);
    cursor: inherit;
  }
  small {
    color: var(--_warn);
  }
`;

/** An address such as `tee.jpg` would mean something else on the next page. */
const fromAnyPage = (address: string | null | undefined): string | undefined =>
  address && !/^\s*(\/|[a-z][\w+.-]*:)/i.test(address) && URL.canParse(address, document.baseURI)
    ? new URL(address, document.baseURI).href
    : (address ?? undefined);

/**
 * A checkbox for a product's card, which puts that product in the visitor's compare list. It stays ticked when they
 * pick a variant of it.
 *
 * @tag compare-toggle
 *
 * @slot - Words in place of "Compare". They should name the product, for screen readers.
 *
 * @csspart toggle - The checkbox.
 * @csspart label - The checkbox with its words.
 * @csspart full - Says that the list is full, after a product did not fit.
 * @csspart unsaved - Says that the browser could not store the product that was just ticked.
 */
export class CompareToggle extends ShellElement {
  static override styles = [coreTheme, styles];

  static override properties: Properties = {
    productId: { attribute: 'product-id', read: toId },
    name: { read: toText },
    image: { read: toText },
    href: { read: toText },
    list: {},
    max: {},
  };

  /** The id that the tools know the product by. Without one, the checkbox is disabled. */
  declare productId: string | number | null | undefined;
  /** The product's name, for the tray and the table. */
  declare name: string | null | undefined;
  /** The address of its picture. */
  declare image: string | null | undefined;
  /** The address of its page. */
  declare href: string | null | undefined;
  /** The name of the list. Defaults to `compare`. */
  declare list: string | boolean | null | undefined;
  /** How many products the list takes. The lowest that a toggle or tray on the page gives counts. Defaults to 4. */
  declare max: number | null | undefined;

  readonly #localizer = followTexts(this, toggleMessages);
  readonly #list = followList(this, () => (this.#note = undefined));
  /** What went wrong with the last tick, until the list changes. */
  #note?: { id: string; kind: 'full' | 'unsaved' };
  /** The product as this last told the list of it. */
  #told?: string;

  protected override render(): unknown {
    const { t } = this.#localizer.wording;
    const id = toId(this.productId);
    const kind = this.#note?.id === id && this.#note?.kind;
    return html`<label part="label">
        <input part="toggle" type="checkbox" ?disabled=${!id} @change=${this.#toggle} />
        <slot>${t('list.toggle')} <span class="visually-hidden">${this.name}</span></slot>
      </label>
      <div role="status">
        ${kind ? html`<small part=${kind}>${t(`list.${kind}`, { max: this.#list().max() })}</small>` : nothing}
      </div>`;
  }

  protected override updated(): void {
    const list = this.#list();
    const product = this.#product;
    const isListed = !!product && !!list.find(product.id);
    // Not a binding, as a click or a restored form changes the checkbox behind Lit's back.
    this.renderRoot.querySelector('input')!.checked = isListed;
    // The page's name is newer than the stored one, which may be in another language.
    const { locale } = this.#localizer.wording;
    const told = identity([list.name, product, locale]);
    if (isListed && told !== this.#told) list.rename(product, locale);
    this.#told = told;
  }

  get #product(): ListedProduct | undefined {
    const id = toId(this.productId);
    if (id) return { id, name: this.name ?? undefined, image: fromAnyPage(this.image), href: fromAnyPage(this.href) };
  }

  #toggle({ target }: Event): void {
    const list = this.#list();
    const product = this.#product!;
    const { id } = product;
    if (!(target as HTMLInputElement).checked) list.remove(id);
    else if (!list.add(product)) this.#note = { id, kind: 'full' };
    else if (!list.isSaved) this.#note = { id, kind: 'unsaved' };
    this.requestUpdate();
    // The note may come to lie behind the tray.
    if (this.#note) void this.updateComplete.then(() => this.scrollIntoView({ block: 'nearest' }));
  }
}
