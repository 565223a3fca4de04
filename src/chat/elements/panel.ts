import { html, type ReactiveController, type TemplateResult } from 'lit';
import { whileConnected } from '../../base/connection.js';
import { panelStyles } from './panel-styles.js';
import type { ChatHost } from './settings.js';
import { keepChatSheets } from './styles.js';
import { iconButton, type Words } from './views.js';

/** A phone, either way up. */
const PHONE = '(width < 40em) or (height < 30em)';

/** The dialog that a launcher opens. On a phone it is modal and fills the screen. Elsewhere the page stays in use beside it. */
export class Panel implements ReactiveController {
  readonly #host: ChatHost;
  #phone?: MediaQueryList;
  #shown?: { dialog: HTMLDialogElement; isModal: boolean };

  constructor(host: ChatHost) {
    this.#host = host;
    keepChatSheets(host, panelStyles);
    whileConnected(host, (signal) => {
      const view = host.ownerDocument.defaultView;
      this.#phone = view?.matchMedia(PHONE);
      this.#phone?.addEventListener('change', () => this.hostUpdated(), { signal });
      for (const type of ['resize', 'scroll']) view?.visualViewport?.addEventListener(type, this.#fit, { signal });
    });
    host.addController(this);
  }

  view(content: unknown, actions: unknown, { t }: Words): TemplateResult {
    return html`<dialog part="panel" aria-labelledby="title" @keydown=${this.#onKey} @close=${this.#onClose}>
      <div part="header">
        <h2 id="title"><slot name="title">${t('session.title')}</slot></h2>
        ${actions} ${iconButton('close', t('session.close'), 'm6 6 12 12M18 6 6 18', this.#close)}
      </div>
      ${content}
    </dialog>`;
  }

  hostDisconnected(): void {
    // A dialog that is put back in the page would be open, but no longer modal.
    this.#shown?.dialog.close();
    this.#shown = undefined;
  }

  hostUpdated(): void {
    const { launcher, open, isConnected, renderRoot } = this.#host;
    const dialog = launcher && open && isConnected ? renderRoot.querySelector('dialog') : null;
    const isModal = !!this.#phone?.matches;
    const before = this.#shown;
    if (dialog ? dialog === before?.dialog && isModal === before.isModal : !before) return;

    const focused = before?.dialog.querySelector<HTMLElement>(':focus');
    before?.dialog.close();
    this.#shown = dialog ? { dialog, isModal } : undefined;
    if (dialog && isModal) {
      dialog.showModal();
      // The browser would choose the first button, at which Enter drops the conversation.
      dialog.querySelector<HTMLElement>('[part=close]')?.focus();
    } else if (dialog) {
      // Unlike `show()`, this leaves the focus where it is.
      dialog.open = true;
    }
    if (focused) (dialog ? focused : renderRoot.querySelector<HTMLElement>('[part=launcher]'))?.focus();
    this.#fit();
  }

  /** A keyboard on the screen covers the bottom of the window, and only the visual viewport knows. */
  readonly #fit = (): void => {
    const viewport = this.#host.ownerDocument.defaultView?.visualViewport;
    const style = this.#shown?.dialog.style;
    // Someone who has zoomed in wants to move about in the dialog.
    const fits = viewport && viewport.scale < 1.01;
    style?.setProperty('--_top', fits ? `${viewport.offsetTop}px` : null);
    style?.setProperty('--_height', fits ? `${viewport.height}px` : null);
  };

  readonly #close = (): void => void (this.#host.open = false);

  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || event.isComposing || event.defaultPrevented) return;
    event.preventDefault();
    this.#close();
  };

  /** The browser closes it by itself, as at a phone's Back button. */
  readonly #onClose = (): void => {
    if (this.#shown?.dialog.open === false) this.#close();
  };
}
