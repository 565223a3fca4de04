import { html, nothing, type TemplateResult } from 'lit';
import { idsInLink, writeLink } from '../../rules/list/link.js';
import { readListName, replacing } from '../../rules/list/named-list.js';
import type { ToolClient } from '../../../core/tools/types.js';
import type { FieldInput } from '../../../core/values/fields.js';
import { safeUrl } from '../../../core/values/url.js';
import { listMessages } from '../../texts/compare-list.js';
import { pageSetup } from '../../../base/dom.js';
import { reportProblem } from '../../../base/events.js';
import { GroundedElement } from '../../../base/grounded-element.js';
import { ListController } from '../list-controller.js';
import { Localizer } from '../../../base/localizer.js';
import { type Properties, toFlag, toText } from '../../../base/properties.js';
import { leaveLink, ShareLink, shareStyles } from '../share-link.js';
import { theme } from '../../../base/theme.js';
import { dialogStyles } from './dialog-styles.js';
import { PageRoom } from './page-room.js';
import { styles } from './styles.js';
import { itemView, thumbnailView } from './views.js';

/** Empty places are drawn only for a list so short that they fit. */
const MOST_PLACES = 5;

/**
 * A bar at the bottom of the window with the products in the visitor's compare list. It opens the comparison, in a
 * dialog or on the page at `href`. It shows only while the list has products.
 *
 * @tag compare-tray
 *
 * @fires {CustomEvent<{ productId: string }>} product-buy - From the table in the dialog, as are the table's other events.
 * @fires {CustomEvent<{ productId: string, href: string }>} product-open - From the table in the dialog. Cancel it to follow the link yourself.
 *
 * @slot - A `<compare-table list loading="lazy">` of the host's own, for the dialog.
 *
 * @csspart tray - The bar.
 * @csspart count - How many products are chosen.
 * @csspart fold - The button that folds and unfolds the bar on a phone.
 * @csspart item - A product, with `data-product`.
 * @csspart image - A product's picture.
 * @csspart name - A product's name.
 * @csspart remove - The button that removes a product.
 * @csspart clear - The button that empties the list.
 * @csspart share - The button that hands over the share link.
 * @csspart link - The field that shows the share link.
 * @csspart open - The link or button that opens the comparison.
 * @csspart dialog - The dialog.
 * @csspart close - The button that closes the dialog.
 * @csspart table - The table in the dialog. Four of its own parts are `table-image`, `table-label`, `table-cell` and `table-buy`.
 *
 * @cssprop --ge-tray-z-index - Where the bar lies among the page's own layers. Defaults to `100`.
 */
export class CompareTray extends GroundedElement {
  static override styles = [theme, shareStyles, styles, dialogStyles];

  static override properties: Properties = {
    list: {},
    max: {},
    href: { read: toText },
    fields: {},
    buyable: { read: toFlag },
    linkPattern: { attribute: 'link-pattern' },
    toolClient: { attribute: false },
    deferHydration: { attribute: 'defer-hydration', read: toFlag },
  };

  /** @internal Defines `<compare-table>`. A listing page need not load the table until the dialog opens. */
  static loadTable?: () => Promise<unknown>;

  /** The name of the list. Defaults to `compare`. */
  declare list: string | boolean | null | undefined;
  /** How many products the list takes. The lowest that a toggle or tray on the page gives counts. Defaults to 4. */
  declare max: number | null | undefined;
  /** The page that has the table. Without it, the comparison opens in a dialog. */
  declare href: string | null | undefined;
  /** The `fields` of the table in the dialog. */
  declare fields: readonly FieldInput[] | string | null | undefined;
  /** Gives the table in the dialog its buy buttons. */
  declare buyable: boolean;
  /** The `link-pattern` of the table in the dialog. */
  declare linkPattern: string | RegExp | null | undefined;
  /** The tools of the table in the dialog. Without it, they are those of a provider around the tray. */
  declare toolClient: ToolClient | null | undefined;
  /** Shows nothing while set. For a tag that a server rendered, whose properties are still to come. */
  declare deferHydration: boolean | undefined;

  readonly #localizer = new Localizer(this, listMessages);
  readonly #controller = new ListController(this);
  readonly #share = new ShareLink(this);
  #isUnfolded = false;
  #dialog: 'closed' | 'loading' | 'open' | 'failed' = 'closed';
  /** Where the focus was before it came into the tray, and where it goes when the tray empties. */
  #cameFrom?: HTMLElement;

  constructor() {
    super();
    this.buyable = false;
    new PageRoom(this, () => this.#part('tray'));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A dialog that is put back in the page would be open, but no longer modal.
    this.close();
  }

  /** Closes the dialog, as a page does before it shows its own cart. */
  close(): void {
    this.#part<HTMLDialogElement>('dialog')?.close();
  }

  protected override shouldUpdate(): boolean {
    return super.shouldUpdate() && !this.deferHydration;
  }

  protected override render(): unknown {
    const { t } = this.#localizer.wording;
    const { products, max } = this.#controller.list;
    const count = t('list.count', { count: products.length, max });
    return html`${products.length ? this.#barView(count) : nothing}
      <p class="visually-hidden announcer" role="status">${products.length ? count : nothing}</p>
      ${this.#dialog === 'closed' ? nothing : this.#dialogView()}`;
  }

  /** A share link to a page with no table of its own opens the dialog. */
  protected override async firstUpdated(): Promise<void> {
    await pageSetup();
    const { name } = this.#controller.list;
    if (!this.isConnected || this.#page || !idsInLink(location.search, name).length) return;
    const showsList = (table: Element & { list?: unknown }): boolean => {
      const list = table.list ?? table.getAttribute('list');
      return list != null && readListName(list) === name && !this.contains(table);
    };
    if (![...(this.getRootNode() as ParentNode).querySelectorAll('compare-table')].some(showsList)) await this.#open();
  }

  #part<Part extends HTMLElement>(name: string): Part | null {
    return this.renderRoot?.querySelector(`[part=${name}]`);
  }

  /** The address of the page that has the table. */
  get #page(): string | undefined {
    const href = safeUrl(this.href, 'href', location.protocol);
    return href && URL.canParse(href, document.baseURI) ? href : undefined;
  }

  #barView(count: string): TemplateResult {
    const { wording } = this.#localizer;
    const { t } = wording;
    const { name, products, max, isSaved } = this.#controller.list;
    const page = this.#page;
    const link = writeLink(page ? new URL(page, document.baseURI).href : location.href, name, products);
    const places = max > MOST_PLACES ? 0 : max - products.length;
    // A list that lives in memory reaches the next page only in its address.
    const opener = page
      ? html`<a part="open" href=${isSaved ? page : link}>${t('list.open')}</a>`
      : html`<button part="open" aria-haspopup="dialog" @click=${this.#openOwn}>${t('list.open')}</button>`;
    return html`<section part="tray" aria-label=${t('list.label')} @focusin=${this.#noteFocus}>
      <div class="card ${this.#isUnfolded ? 'unfolded' : 'folded'}">
        <p class="heading"><b>${t('list.label')}</b> <small part="count">${count}</small></p>
        <button part="fold" aria-expanded=${this.#isUnfolded} @click=${this.#fold}>
          <span class="stack">${products.slice(-3).map(thumbnailView)}</span>
          <span class="visually-hidden">${t('list.label')}</span>
          <span>${count}</span>
        </button>
        <ul>
          ${products.map((product) => itemView(product, (event) => this.#remove(product.id, event), wording))}
          ${Array.from({ length: places }, () => html`<li class="place" aria-hidden="true"></li>`)}
        </ul>
        <div class="actions">
          <button part="clear" class="quiet" @click=${() => this.#change([])}>${t('list.clear')}</button>
          ${this.#share.button(link, wording)}
        </div>
        ${opener} ${this.#share.field(link, wording)}
      </div>
    </section>`;
  }

  #dialogView(): TemplateResult {
    const { t } = this.#localizer.wording;
    const content = {
      closed: nothing,
      loading: html`<p class="notice">${t('state.loading')}</p>`,
      failed: html`<p class="notice" role="alert" data-reason="network">${t('list.failed')}</p>`,
      open: this.firstElementChild
        ? html`<slot></slot>`
        : html`<compare-table
            part="table"
            exportparts="image: table-image, label: table-label, cell: table-cell, buy: table-buy"
            switches="differences"
            list=${this.#controller.list.name}
            .fields=${this.fields}
            .buyable=${this.buyable}
            .linkPattern=${this.linkPattern}
            .toolClient=${this.toolClient}
            .strings=${this.strings}
          ></compare-table>`,
    };
    return html`<dialog part="dialog" aria-labelledby="title" closedby="any" @close=${this.#onClose}>
      <div class="top">
        <h2 id="title">${t('list.label')}</h2>
        <button part="close" class="cross" aria-label=${t('list.close')} @click=${this.close}></button>
      </div>
      <div class="body">${content[this.#dialog]}</div>
    </dialog>`;
  }

  #fold(): void {
    this.#isUnfolded = !this.#isUnfolded;
    this.requestUpdate();
  }

  #noteFocus({ relatedTarget }: FocusEvent): void {
    if (relatedTarget instanceof HTMLElement && !this.renderRoot.contains(relatedTarget))
      this.#cameFrom = relatedTarget;
  }

  #remove(id: string, { detail: clicks }: MouseEvent): void {
    // The second click of a double click lands on the next product's button.
    if (clicks > 1) return;
    const { products } = this.#controller.list;
    void this.#change(
      replacing(products, id),
      products.findIndex((product) => product.id === id),
    );
  }

  /** The button that was pressed may go, so the focus moves to its neighbour. */
  async #change(products: readonly unknown[], index = 0): Promise<void> {
    this.#controller.list.set(products);
    await this.updateComplete;
    const buttons = [...this.renderRoot.querySelectorAll<HTMLElement>('[part=remove]')];
    this.#focus(buttons[index] ?? buttons.at(-1));
  }

  #focus(inTray: HTMLElement | null | undefined): void {
    const source = this.#cameFrom;
    const target = inTray ?? source?.shadowRoot?.querySelector<HTMLElement>('[part=toggle]') ?? source;
    target?.focus({ preventScroll: true });
  }

  #openOwn(): void {
    leaveLink();
    void this.#open();
  }

  async #open(): Promise<void> {
    const loading = this.firstElementChild || customElements.get('compare-table') ? undefined : this.#loadTable();
    this.#dialog = loading ? 'loading' : 'open';
    this.requestUpdate();
    await this.updateComplete;
    if (this.isConnected) this.#part<HTMLDialogElement>('dialog')?.showModal();
    const outcome = await loading;
    if (outcome && this.#dialog === 'loading') this.#dialog = outcome;
    this.requestUpdate();
    if (outcome === 'failed') await this.#showLateTable();
  }

  /** The loader tries again by itself, so the table may yet come while the dialog says that it failed. */
  async #showLateTable(): Promise<void> {
    await customElements.whenDefined('compare-table');
    if (this.#dialog === 'failed') this.#dialog = 'open';
    this.requestUpdate();
  }

  async #loadTable(): Promise<'open' | 'failed'> {
    try {
      if (!CompareTray.loadTable) throw new Error('define <compare-table>, or put a table of your own in the tray');
      await CompareTray.loadTable();
      return 'open';
    } catch (error) {
      reportProblem(this, `could not load the table: ${(error as Error).message}`);
      return 'failed';
    }
  }

  #onClose(): void {
    this.#dialog = 'closed';
    this.requestUpdate();
    this.#focus(this.#part('open'));
  }
}
