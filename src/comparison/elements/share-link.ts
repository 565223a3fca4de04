import { html, type TemplateResult } from 'lit';
import { readOrReport } from '../../base/events.js';
import { keepSheets } from '../../base/style-sheets.js';
import type { Wording } from '../../base/wording/wording.js';
import { type Link, readLink, readLinkPattern, writeLink } from '../rules/list/link.js';
import { idsInLink, readListName } from '../rules/list/names.js';
import type { Entries } from '../rules/types.js';
import type { ListKey } from '../texts/compare-list.js';
import { ADDRESS_CHANGE, type ListHost } from './follow-list.js';
import { styles } from './share-styles.js';

/** What an address shares with this element's list, as far as its `link-pattern` allows. */
export function linkAt(address: string, host: ListHost): Link | undefined {
  const pattern = readOrReport(host, () => readLinkPattern(host.linkPattern));
  return readLink(new URL(address).search, readListName(host.list), pattern);
}

/** Makes the page's address share these products. With none, a reload shows the visitor's own. */
export function setLink(list: string, products: Entries): void {
  if (!idsInLink(location.search, list).length) return;
  history.replaceState(history.state, '', writeLink(location.href, list, products));
  dispatchEvent(new Event(ADDRESS_CHANGE));
}

/** A button that hands over a link: to a phone's share sheet, or else to the clipboard and a field that shows it. */
export type Share = Record<'button' | 'field', () => TemplateResult>;

/** `link` is called when the link is wanted, as a router may have changed the address since the last render. */
export function addShare(host: ListHost, words: { wording: Wording<ListKey> }, link: () => string): Share {
  let shown: { url: string; isPartial?: boolean; isCopied?: boolean } | undefined;

  async function show(next: typeof shown, focus?: string): Promise<void> {
    shown = next;
    host.requestUpdate();
    await host.updateComplete;
    if (focus) host.renderRoot.querySelector<HTMLElement>(`[part=${focus}]`)?.focus();
  }

  async function share(): Promise<void> {
    const url = link();
    // A share sheet has no room for the warning.
    const isPartial = linkAt(url, host)?.hasRefusals;
    if (!isPartial && navigator.share && matchMedia('(pointer: coarse)').matches) {
      const error: Error | void = await navigator.share({ url }).catch((reason) => reason);
      if (!error || error.name === 'AbortError') return;
    }
    try {
      await navigator.clipboard.writeText(url);
      await show({ url, isPartial, isCopied: true });
    } catch {
      // A plain http page has no clipboard, and any page may be refused it.
      await show({ url, isPartial }, 'link');
    }
  }

  keepSheets(host, styles);
  const t = (key: ListKey): string => words.wording.t(key);
  const selectAll = ({ target }: Event): void => (target as HTMLInputElement).select();
  return {
    button: () => html`<button part="share" class="button quiet" @click=${share}>${t('list.share')}</button>`,
    field() {
      if (shown && shown.url !== link()) shown = undefined;
      const content =
        shown &&
        html`<label>
            <span>${t(shown.isCopied ? 'list.copied' : 'list.copy')}</span>
            <input part="link" readonly dir="ltr" .value=${shown.url} @focus=${selectAll} />
          </label>
          <button class="icon" aria-label=${t('list.close')} @click=${() => show(undefined, 'share')}></button>
          ${shown.isPartial ? html`<small part="partial">${t('list.partial')}</small>` : ''}`;
      return html`<div class="link" role="status">${content}</div>`;
    },
  };
}
