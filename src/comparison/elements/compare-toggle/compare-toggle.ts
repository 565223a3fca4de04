import { css, html, nothing } from 'lit';
import { toId } from '../../../core/data.js';
import { replacing } from '../../rules/list/named-list.js';
import { listMessages } from '../../texts/compare-list.js';
import { GroundedElement } from '../../../base/grounded-element.js';
import { ListController } from '../list-controller.js';
import { Localizer } from '../../../base/localizer.js';
import { type Properties, toText } from '../../../base/properties.js';
import { theme } from '../../../base/theme.js';

const styles = css`
  :host {
    position: relative;
    display: inline-grid;
    justify-items: start;
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.55em;
    min-height: 2.5em;
    cursor: pointer;
  }
  input {
    flex: none;
    width: 1.15em;
    height: 1.15em;
    margin: 0;
    accent-color: var(--_accent);
    color: inherit;
    font: inherit;
    cursor: inherit;
  }
  label:has(:disabled) {
    color: var(--_muted);
    cursor: default;
  }
  [part='full'] {
    color: var(--_warn);
  }
`;

/** An address such as `tee.jpg` would mean something else on the next page. */
const fromAnyPage = (address: string | null | undefined): string | undefined =>
  address && !/^\s*(\/|[a-z][\w+.-]*:)/i.test(address) && URL.canParse(address, document.baseURI)
    ? new URL(address, document.baseURI).href
    : (address ?? undefined);

/**
 * A checkbox for a product's card, which puts that product in the visitor's compare list.
 *
 * @tag compare-toggle
 *
 * @slot - Words in place of "Compare". They should name the product, for screen readers.
 *
 * @csspart toggle - The checkbox.
 * @csspart label - The checkbox with its words.
 * @csspart full - Says that the list is full, after a product did not fit.
 */
export class CompareToggle extends GroundedElement {
  static override styles = [theme, styles];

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

  readonly #localizer = new Localizer(this, listMessages);
  readonly #controller = new ListController(this, () => (this.#refusedId = undefined));
  /** The product that did not fit, until the list changes. */
  #refusedId?: string;

  protected override render(): unknown {
    const { t } = this.#localizer.wording;
    const { list } = this.#controller;
    const id = toId(this.productId);
    const isRefused = !!id && id === this.#refusedId;
    return html`<label part="label">
        <input part="toggle" type="checkbox" ?disabled=${!id} @change=${this.#toggle} />
        <slot>${t('list.toggle')} <span class="visually-hidden">${this.name}</span></slot>
      </label>
      <div role="status">
        ${isRefused ? html`<small part="full">${t('list.full', { max: list.max })}</small>` : nothing}
      </div>`;
  }

  /** Not a binding, as a click or a restored form changes the checkbox behind Lit's back. */
  protected override updated(): void {
    const id = toId(this.productId);
    this.renderRoot.querySelector('input')!.checked = !!id && this.#controller.list.has(id);
  }

  #toggle({ target }: Event): void {
    const { list } = this.#controller;
    const id = toId(this.productId);
    const product = { id, name: this.name, image: fromAnyPage(this.image), href: fromAnyPage(this.href) };
    if (!(target as HTMLInputElement).checked) list.set(replacing(list.products, id));
    else if (!list.add([product])) this.#refusedId = id;
    this.requestUpdate();
  }
}
