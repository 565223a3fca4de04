import { html, nothing, type TemplateResult } from 'lit';
import { controlTheme } from '../../../base/control-theme.js';
import { reportProblem } from '../../../base/events.js';
import { keepKeyboard } from '../../../base/keyboard.js';
import { Localizer } from '../../../base/localizer.js';
import { noticeTheme } from '../../../base/notice-theme.js';
import type { ShellElement } from '../../../base/shell-element.js';
import { keepSheets } from '../../../base/style-sheets.js';
import { safeUrl } from '../../../core/values/url.js';
import { publicAddress, writeLink } from '../../rules/list/link.js';
import { readListName } from '../../rules/list/names.js';
import { type ListKey, listMessages } from '../../texts/compare-list.js';
import type { ListController } from '../list-controller.js';
import { setLink, ShareLink, shareStyles } from '../share-link.js';
import { whileShown } from '../while-shown.js';
import { dialogStyles } from './dialog-styles.js';
import { makeRoom } from './page-room.js';
import { styles } from './styles.js';
import { itemView, thumbnailView } from './views.js';

/** Empty places are drawn only for a list so short that they fit. */
const MOST_PLACES = 5;

type DialogState = 'closed' | 'loading' | 'open' | 'failed';

type Host = ShellElement &
  Record<'href' | 'fields' | 'buyable' | 'linkPattern' | 'toolClient', unknown> & { close(): void };

/** All that a tray shows once it has a product: the bar, and the dialog. */
export class TrayBody {
  readonly #host: Host;
  readonly #controller: ListController;
  readonly #defineTable: () => Promise<unknown> | undefined;
  readonly #share: ShareLink;
  readonly #localizer: Localizer<ListKey>;
  #isUnfolded = false;
  #dialog: DialogState = 'closed';
  /** Where the focus was before it came into the tray, and where it goes when the tray empties. */
  #cameFrom?: HTMLElement;

  constructor(host: Host, controller: ListController, defineTable: () => Promise<unknown> | undefined) {
    this.#host = host;
    this.#controller = controller;
    this.#defineTable = defineTable;
    this.#share = new ShareLink(host);
    this.#localizer = new Localizer(host, listMessages);
    whileShown(host, 'tray', makeRoom);
    keepKeyboard(host);
    keepSheets(host, controlTheme, noticeTheme, shareStyles, styles, dialogStyles);
  }

  /** A share link to a page with no table of its own opens the dialog. */
  openLink(): void {
    const host = this.#host;
    const showsList = (table: Element & { list?: unknown }): boolean => {
      const list = table.list ?? table.getAttribute('list');
      return list != null && readListName(list) === this.#controller.list.name && !host.contains(table);
    };
    const tables = [...(host.getRootNode() as ParentNode).querySelectorAll('compare-table')];
    if (host.isConnected && !this.#page && !tables.some(showsList)) void this.#open();
  }

  bar(count: string): TemplateResult {
    const { wording } = this.#localizer;
    const { t } = wording;
    const { list } = this.#controller;
    const { products, max, isSaved } = list;
    const page = this.#page;
    const link = (): string => writeLink(this.#sharedPage(), list.name, products);
    const places = max > MOST_PLACES ? 0 : max - products.length;
    // A list that lives in memory reaches the next page only in its address.
    const opener = page
      ? html`<a part="open" class="primary" href=${isSaved ? page : link()} @click=${this.#leaveLink}
          >${t('list.open')}</a
        >`
      : html`<button part="open" class="primary" aria-haspopup="dialog" @click=${this.#openOwn}>
          ${t('list.open')}
        </button>`;
    return html`<section part="tray" aria-label=${t('list.label')} @focusin=${this.#noteFocus}>
      <div class="card ${this.#isUnfolded ? 'unfolded' : 'folded'}">
        <p class="heading"><b>${t('list.label')}</b> <small part="count">${count}</small></p>
        <button part="fold" aria-expanded=${this.#isUnfolded} @click=${this.#fold}>
          <span class="stack">${products.slice(-3).map(thumbnailView)}</span>
          <span class="visually-hidden">${t('list.label')}</span>
          <span>${count}</span>
        </button>
        <ul>
          ${products.map((product, index) => itemView(product, (click) => this.#remove(product.id, index, click), wording))}
          ${Array.from({ length: places }, () => html`<li class="place" aria-hidden="true"></li>`)}
        </ul>
        <div class="actions">
          <button part="clear" class="quiet" @click=${() => (list.set([]), this.#focusItem(0))}>
            ${t('list.clear')}
          </button>
          ${this.#share.button(link, wording)}
        </div>
        ${opener} ${this.#share.field(link, wording)}
        ${isSaved ? nothing : html`<small part="unsaved" role="status">${t('list.unsaved')}</small>`}
      </div>
    </section>`;
  }

  dialog(): TemplateResult | undefined {
    if (this.#dialog === 'closed') return;
    const { t } = this.#localizer.wording;
    const host = this.#host;
    const content = {
      loading: html`<p class="notice">${t('state.loading')}</p>`,
      failed: html`<p class="notice" role="alert" data-reason="network">${t('list.failed')}</p>`,
      open: this.#hasOwnTable
        ? html`<slot></slot>`
        : html`<compare-table
            part="table"
            exportparts="image: table-image, label: table-label, cell: table-cell, buy: table-buy"
            switches="differences"
            list=${this.#controller.list.name}
            .fields=${host.fields}
            .buyable=${host.buyable}
            .linkPattern=${host.linkPattern}
            .toolClient=${host.toolClient}
            .strings=${host.strings}
          ></compare-table>`,
    };
    return html`<dialog part="dialog" aria-labelledby="title" closedby="any" @close=${this.#onClose}>
      <div class="top">
        <h2 id="title">${t('list.label')}</h2>
        <button part="close" class="cross" aria-label=${t('list.close')} @click=${() => host.close()}></button>
      </div>
      <div class="body">${content[this.#dialog]}</div>
    </dialog>`;
  }

  #part<Part extends HTMLElement>(name: string): Part | null {
    return this.#host.renderRoot.querySelector(`[part=${name}]`);
  }

  /** The loader's notice of a failure is no table. A Turbo snapshot may have kept one. */
  get #hasOwnTable(): boolean {
    return !!this.#host.querySelector(':scope > :not([data-load-error], script, template)');
  }

  /** The address of the page that has the table. */
  get #page(): string | undefined {
    const href = safeUrl(this.#host.href, 'href', location.protocol);
    return href && URL.canParse(href, document.baseURI) ? href : undefined;
  }

  /** What the host wrote in `href` is public. What it takes from the visitor's address may not be. */
  #sharedPage(): string {
    const page = this.#page;
    return page ? new URL(page, publicAddress(document.baseURI)).href : publicAddress(location.href);
  }

  readonly #fold = (): void => {
    this.#isUnfolded = !this.#isUnfolded;
    this.#host.requestUpdate();
  };

  readonly #noteFocus = ({ relatedTarget: source }: FocusEvent): void => {
    if (source instanceof HTMLElement && !this.#host.renderRoot.contains(source)) this.#cameFrom = source;
  };

  #remove(id: string, index: number, { detail: clicks }: MouseEvent): void {
    // The second click of a double click lands on the next product's button.
    if (clicks > 1) return;
    this.#controller.list.replace(id);
    void this.#focusItem(index);
  }

  /** The button that was pressed may go, so the focus moves to its neighbour. */
  async #focusItem(index: number): Promise<void> {
    await this.#host.updateComplete;
    const buttons = [...this.#host.renderRoot.querySelectorAll<HTMLElement>('[part=remove]')];
    this.#focus(buttons[index] ?? buttons.at(-1));
  }

  #focus(inTray: HTMLElement | null | undefined): void {
    const source = this.#cameFrom;
    const target = inTray ?? source?.shadowRoot?.querySelector<HTMLElement>('[part=toggle]') ?? source;
    target?.focus({ preventScroll: true });
  }

  /** "Compare" shows the visitor's own list, also where it leads to a table on this page. */
  readonly #leaveLink = (): void => {
    if (!this.#page || this.#page.startsWith('#')) setLink(this.#controller.list.name, []);
  };

  readonly #openOwn = (): void => {
    this.#leaveLink();
    void this.#open();
  };

  async #open(): Promise<void> {
    if (this.#dialog !== 'closed') return;
    const host = this.#host;
    const loading = this.#hasOwnTable || customElements.get('compare-table') ? undefined : this.#loadTable();
    this.#setDialog(loading ? 'loading' : 'open');
    await host.updateComplete;
    if (host.isConnected) this.#part<HTMLDialogElement>('dialog')?.showModal();
    else this.#setDialog('closed');
    await loading;
  }

  async #loadTable(): Promise<void> {
    const settle = (state: 'open' | 'failed'): void => {
      if (this.#dialog !== 'closed') this.#setDialog(state);
    };
    // The loader tries again by itself, so the table may yet come while the dialog says that it failed.
    void customElements.whenDefined('compare-table').then(() => settle('open'));
    try {
      await this.#defineTable();
      if (!customElements.get('compare-table')) throw new Error('define <compare-table>, or put your own in the tray');
    } catch (error) {
      reportProblem(this.#host, `could not load the table: ${(error as Error).message}`);
      settle('failed');
    }
  }

  #setDialog(state: DialogState): void {
    this.#dialog = state;
    this.#host.requestUpdate();
  }

  readonly #onClose = (): void => {
    this.#setDialog('closed');
    this.#focus(this.#part('open'));
  };
}
