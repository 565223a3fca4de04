import { css, html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { writeLink } from '../rules/list/link.js';
import { idsInLink } from '../rules/list/names.js';
import type { ListKey } from '../texts/compare-list.js';
import { ADDRESS_CHANGE } from './page-address.js';
import type { Wording } from '../../base/wording/wording.js';

/** Makes the page's address share these products. With none, a reload shows the visitor's own. */
export function setLink(list: string, products: readonly { id: string }[]): void {
  if (!idsInLink(location.search, list).length) return;
  history.replaceState(history.state, '', writeLink(location.href, list, products));
  dispatchEvent(new Event(ADDRESS_CHANGE));
}

/** A plain http page has no clipboard, and any page may be refused it. */
const copy = async (link: string): Promise<boolean> =>
  (await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  )) ?? false;

const selectAll = ({ target }: Event): void => (target as HTMLInputElement).select();

/** A button that hands over a link: to a phone's share sheet, or else to the clipboard and a field that shows it. */
export class ShareLink {
  readonly #host: ReactiveElement;
  #shown?: { link: string; isCopied: boolean };

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  /** The link is made when it is wanted, as a router may have changed the address since the last render. */
  button(link: () => string, { t }: Wording<ListKey>): TemplateResult {
    return html`<button part="share" class="quiet" @click=${() => this.#share(link())}>${t('list.share')}</button>`;
  }

  /** It shows only while its link is still the current one. */
  field(link: () => string, { t }: Wording<ListKey>): TemplateResult {
    if (this.#shown && this.#shown.link !== link()) this.#shown = undefined;
    const shown = this.#shown;
    return html`<div class="link" role="status">
      ${
        shown
          ? html`<label>
                <span>${t(shown.isCopied ? 'list.copied' : 'list.copy')}</span>
                <input part="link" readonly dir="ltr" .value=${shown.link} @focus=${selectAll} />
              </label>
              <button class="quiet" aria-label=${t('list.close')} @click=${() => this.#hide()}>✕</button>`
          : nothing
      }
    </div>`;
  }

  #hide(): void {
    this.#shown = undefined;
    this.#host.renderRoot.querySelector<HTMLElement>('[part=share]')?.focus();
    this.#host.requestUpdate();
  }

  async #share(link: string): Promise<void> {
    if (navigator.share && matchMedia('(pointer: coarse)').matches) {
      const error: Error | void = await navigator.share({ url: link }).catch((reason) => reason);
      if (!error || error.name === 'AbortError') return;
    }
    const isCopied = await copy(link);
    this.#shown = { link, isCopied };
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    if (!isCopied) this.#host.renderRoot.querySelector<HTMLElement>('[part=link]')?.focus();
  }
}

export const shareStyles = css`
  .quiet {
    min-height: 2.75em;
    padding-inline: 0.7em;
    border-radius: calc(var(--_radius) * 0.7);
    font-size: 0.875em;
    font-weight: 600;
    white-space: nowrap;
  }
  .quiet:hover {
    background: var(--_wash);
  }
  .link,
  .link label {
    display: flex;
    align-items: center;
  }
  .link label {
    flex: 1;
    gap: 0.75em;
    padding-block: 0.5em;
    font-size: 0.875em;
    font-weight: 600;
  }
  [part='link'] {
    flex: 1;
    width: 8em;
    padding: 0.45em 0.7em;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 0.7);
    background: var(--_wash);
    color: inherit;
    font: inherit;
    font-weight: 400;
    text-overflow: ellipsis;
  }
`;
