import { html, nothing, type TemplateResult } from 'lit';
import { define } from '../../../base/define.js';
import { pageSetup } from '../../../base/dom.js';
import { fieldTheme } from '../../../base/field-theme.js';
import { keepKeyboard } from '../../../base/keyboard.js';
import { Localizer } from '../../../base/localizer.js';
import { noticeTheme } from '../../../base/notice-theme.js';
import { primaryTheme } from '../../../base/primary-theme.js';
import type { ShellElement } from '../../../base/shell-element.js';
import { keepSheets } from '../../../base/style-sheets.js';
import { onUse } from '../../../core/on-use.js';
import { safeUrl } from '../../rules/header.js';
import { publicAddress, writeLink } from '../../rules/list/link.js';
import type { NamedList } from '../../rules/list/named-list.js';
import { idsInLink, readListName } from '../../rules/list/names.js';
import type { ListedProduct } from '../../rules/types.js';
import { listMessages } from '../../texts/compare-list.js';
import { pictureView } from '../picture.js';
import { productStyles } from '../product-styles.js';
import { addShare, setLink } from '../share-link.js';
import { whileShown } from '../while-shown.js';
import { coverPage, makeRoom } from './page-room.js';
import { styles } from './styles.js';

const tablePart = onUse(() => import('../compare-table/compare-table.js'));

/** Empty places are drawn only for a list so short that they fit. */
const MOST_PLACES = 5;

type Tray = ShellElement &
  Record<'href' | 'fields' | 'buyable' | 'linkPattern' | 'toolClient', unknown> & { close(): void };

const thumbnail = ({ id, name = id, image }: ListedProduct): TemplateResult => pictureView(image, name);

/** All that a tray shows once it has a product or a share link. Returns what draws the bar and the dialog. */
export function addBody(tray: Tray, list: () => NamedList): (count: string) => unknown {
  const root = tray.shadowRoot!;
  const localizer = new Localizer(tray, listMessages);
  const t: typeof localizer.wording.t = (key, values) => localizer.wording.t(key, values);
  let [isUnfolded, isOpen] = [false, false];
  /** Where the focus was before it came into the tray, and where it goes when the tray empties. */
  let cameFrom: HTMLElement | undefined;
  /** The share link that was last dealt with. */
  let seenLink = '';
  let opened: HTMLDialogElement | undefined;
  /** Where a failure to load the table is told. It outlasts the dialog, so that it still says so when that opens again. */
  const notices = document.createElement('div');
  notices.dataset.notices = '';

  const setOpen = (next: boolean): void => ((isOpen = next), tray.requestUpdate());
  const fold = (): void => ((isUnfolded = !isUnfolded), tray.requestUpdate());

  /** The loader's notice of a failure is no table. A Turbo snapshot may have kept one. */
  const hasOwnTable = (): boolean => !!tray.querySelector(':scope > :not([data-load-error], script, template)');

  /** The address of the page that has the table. */
  function page(): string | undefined {
    const href = safeUrl(tray.href, 'href');
    return href && URL.canParse(href, document.baseURI) ? href : undefined;
  }

  /** What the host wrote in `href` is public. What it takes from the visitor's address may not be. */
  function link(): string {
    const href = page();
    const address = href ? new URL(href, publicAddress(document.baseURI)).href : publicAddress(location.href);
    return writeLink(address, list().name, list().value);
  }

  /** The control that had the focus may have gone. It then moves to a neighbour, or else back to where it came from. */
  function refocus(part: string, index = 0): void {
    const controls = [...root.querySelectorAll<HTMLElement>(`[part=${part}]`)];
    const toggle = cameFrom?.shadowRoot?.querySelector<HTMLElement>('[part=toggle]');
    (controls[index] ?? controls.at(-1) ?? toggle ?? cameFrom)?.focus({ preventScroll: true });
  }

  function noteFocus({ relatedTarget: source }: FocusEvent): void {
    if (source instanceof HTMLElement && !root.contains(source)) cameFrom = source;
  }

  /** "Compare" shows the visitor's own list, also where it leads to a table on this page. */
  function compare(): void {
    const href = page();
    if (!href || href.startsWith('#')) setLink(list().name, []);
    if (!href) setOpen(true);
  }

  /** A share link to a page with no table of its own opens the dialog, once. */
  async function openLink(): Promise<void> {
    const linked = (): string => idsInLink(location.search, list().name).join();
    if (linked() === seenLink) return;
    seenLink = linked();
    await pageSetup(tray);
    const showsList = (table: Element & { list?: unknown }): boolean => {
      const name = table.list ?? table.getAttribute('list');
      return name != null && readListName(name) === list().name && !tray.contains(table);
    };
    const tables = [...(tray.getRootNode() as ParentNode).querySelectorAll('compare-table')];
    if (linked() && tray.isConnected && !page() && !tables.some(showsList)) setOpen(true);
  }

  function item(product: ListedProduct, index: number): TemplateResult {
    const { id, name = id } = product;
    const remove = ({ detail: clicks }: MouseEvent): void => {
      // The second click of a double click lands on the next product's button.
      if (clicks > 1) return;
      list().replace(id);
      void tray.updateComplete.then(() => refocus('remove', index));
    };
    return html`<li part="item" data-product=${id}>
      ${thumbnail(product)}
      <span part="name" dir="auto" title=${name}>${name}</span>
      <button part="remove" class="icon" aria-label=${t('list.remove', { name })} @click=${remove}></button>
    </li>`;
  }

  function bar(count: string): TemplateResult {
    const { value: entries, isSaved } = list();
    const places = list().max() > MOST_PLACES ? 0 : list().max() - entries.length;
    const clear = (): void => {
      list().set([]);
      void tray.updateComplete.then(() => refocus('remove'));
    };
    // A list that lives in memory reaches the next page only in its address.
    const opener = page()
      ? html`<a part="open" class="primary" href=${isSaved ? page()! : link()} @click=${compare}>${t('list.open')}</a>`
      : html`<button part="open" class="primary" aria-haspopup="dialog" @click=${compare}>${t('list.open')}</button>`;
    return html`<section part="tray" aria-label=${t('list.label')} @focusin=${noteFocus}>
      <div class="card ${isUnfolded ? 'unfolded' : 'folded'}">
        <p class="heading"><b>${t('list.label')}</b> <small part="count">${count}</small></p>
        <button part="fold" aria-expanded=${isUnfolded} @click=${fold}>
          <span class="stack">${entries.slice(-3).map(thumbnail)}</span>
          <span class="visually-hidden">${t('list.label')}</span>
          <span>${count}</span>
        </button>
        <ul>
          ${entries.map(item)} ${Array.from({ length: places }, () => html`<li class="place" aria-hidden="true"></li>`)}
        </ul>
        <div class="actions">
          <button part="clear" class="button quiet" @click=${clear}>${t('list.clear')}</button>${share.button()}
        </div>
        ${opener} ${share.field()}
        ${isSaved ? nothing : html`<small part="unsaved" role="status">${t('list.unsaved')}</small>`}
      </div>
    </section>`;
  }

  function comparison(): TemplateResult {
    if (hasOwnTable()) return html`<slot></slot>`;
    const code = customElements.get('compare-table') ?? tray.use(tablePart)?.CompareTable;
    if (!code) return html`<p class="notice">${t('state.loading')}</p>`;
    define('compare-table', code);
    return html`<compare-table
      part="table"
      exportparts="image: table-image, label: table-label, cell: table-cell, buy: table-buy"
      switches="differences"
      list=${list().name}
      .fields=${tray.fields}
      .buyable=${tray.buyable}
      .linkPattern=${tray.linkPattern}
      .toolClient=${tray.toolClient}
      .strings=${tray.strings}
    ></compare-table>`;
  }

  function dialog(): TemplateResult {
    const onClose = (): void => (setOpen(false), refocus('open'));
    return html`<dialog part="dialog" aria-labelledby="title" closedby="any" @close=${onClose}>
      <div class="top">
        <h2 id="title">${t('list.label')}</h2>
        <button part="close" class="icon" aria-label=${t('list.close')} @click=${() => tray.close()}></button>
      </div>
      <div class="body">${notices}${comparison()}</div>
    </dialog>`;
  }

  keepSheets(tray, primaryTheme, fieldTheme, noticeTheme, productStyles, styles);
  const share = addShare(tray, localizer, link);
  whileShown(tray, 'tray', makeRoom);
  whileShown(tray, 'dialog', coverPage);
  keepKeyboard(tray);
  tray.addController({
    hostUpdated() {
      void openLink();
      const shown = root.querySelector('dialog');
      // Each dialog opens once. One that the user has closed is still here until its `close` event.
      if (shown && shown !== opened && tray.isConnected) (opened = shown).showModal();
    },
  });
  return (count) => [list().value[0] ? bar(count) : nothing, isOpen ? dialog() : html`<div hidden>${notices}</div>`];
}
