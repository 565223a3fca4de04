import { css, html, type ReactiveElement, type TemplateResult } from 'lit';
import { keepSheets } from '../../base/style-sheets.js';
import type { Wording } from '../../base/wording/wording.js';
import { writeLink } from '../rules/list/link.js';
import { idsInLink } from '../rules/list/names.js';
import type { ListKey } from '../texts/compare-list.js';
import { ADDRESS_CHANGE } from './follow-list.js';

/** Makes the page's address share these products. With none, a reload shows the visitor's own. */
export function setLink(list: string, products: readonly { id: string }[]): void {
  if (!idsInLink(location.search, list).length) return;
  history.replaceState(history.state, '', writeLink(location.href, list, products));
  dispatchEvent(new Event(ADDRESS_CHANGE));
}

/** A button that hands over a link: to a phone's share sheet, or else to the clipboard and a field that shows it. */
export type Share = Record<'button' | 'field', () => TemplateResult>;

/** `link` is called when the link is wanted, as a router may have changed the address since the last render. */
export function addShare(host: ReactiveElement, words: { wording: Wording<ListKey> }, link: () => string): Share {
  let shown: { url: string; isCopied?: boolean } | undefined;

  async function show(next: typeof shown, focus?: string): Promise<void> {
    shown = next;
    host.requestUpdate();
    await host.updateComplete;
    if (focus) host.renderRoot.querySelector<HTMLElement>(`[part=${focus}]`)?.focus();
  }

  async function share(): Promise<void> {
    const url = link();
    if (navigator.share && matchMedia('(pointer: coarse)').matches) {
      const error: Error | void = await navigator.share({ url }).catch((reason) => reason);
      if (!error || error.name === 'AbortError') return;
    }
    try {
      await navigator.clipboard.writeText(url);
      await show({ url, isCopied: true });
    } catch {
      // A plain http page has no clipboard, and any page may be refused it.
      await show({ url }, 'link');
    }
  }

  keepSheets(host, styles);
  const selectAll = ({ target }: Event): void => (target as HTMLInputElement).select();
  return {
    button: () => html`<button part="share" class="quiet" @click=${share}>${words.wording.t('list.share')}</button>`,
    field() {
      const { t } = words.wording;
      if (shown && shown.url !== link()) shown = undefined;
      const content =
        shown &&
        html`<label>
            <span>${t(shown.isCopied ? 'list.copied' : 'list.copy')}</span>
            <input part="link" readonly dir="ltr" .value=${shown.url} @focus=${selectAll} />
          </label>
          <button class="quiet" aria-label=${t('list.close')} @click=${() => show(undefined, 'share')}>✕</button>`;
      return html`<div class="link" role="status">${content}</div>`;
    },
  };
}

const styles = css`
  .quiet {
    min-height: 2.75em;
    padding-inline: 0.7em;
    border-radius: calc(var(--_radius) * 0.7);
    font-size: 0.875em;
    font-weight: 600;
    white-space: nowrap;
    &:hover {
      background: var(--_wash);
    }
  }
  .link {
    display: flex;
    label {
      display: flex;
      flex: 1;
      align-items: center;
      gap: 0.75em;
      padding-block: 0.5em;
      font-size: 0.875em;
    }
    input {
      flex: 1;
      width: 8em;
      padding: 0.45em 0.7em;
      border: 1px solid var(--_line);
      border-radius: calc(var(--_radius) * 0.7);
      background: var(--_wash);
      color: inherit;
      font: inherit;
      text-overflow: ellipsis;
    }
  }
`;
