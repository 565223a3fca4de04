import { html, type ReactiveController, type ReactiveElement } from 'lit';

const GAP_PX = 6;

/** The note that opens at a supported span, and says which result backs it. */
export class SourceNote implements ReactiveController {
  readonly #host: ReactiveElement;
  #button?: HTMLElement;
  #said = '';

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
    host.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape' || !this.#button) return;
      // A dialog around the text stays open.
      event.preventDefault();
      event.stopPropagation();
      this.#show();
    });
  }

  /** Shows the title of a span's button, or hides it again. */
  toggle(button: HTMLElement): void {
    button.focus({ preventScroll: true });
    this.#show(button === this.#button ? undefined : button);
    button.addEventListener('blur', () => button === this.#button && this.#show(), { once: true });
  }

  view(): unknown {
    const [fact, origin] = this.#said.split('\n');
    return html`<div role="status">
      ${fact && html`<p part="source"><bdi>${fact}</bdi><small>${origin}</small></p>`}
    </div>`;
  }

  hostUpdated(): void {
    const button = this.#button;
    if (!button) return;
    // The span has gone, or rests on another result now.
    if (!button.isConnected || button.title !== this.#said) return this.#show();
    const note = this.#host.renderRoot.querySelector<HTMLElement>('[part=source]')!;
    const [box, span] = [this.#host.getBoundingClientRect(), button.getBoundingClientRect()];
    const above = span.top - box.top - note.offsetHeight - GAP_PX;
    note.style.top = `${above >= 0 ? above : span.bottom - box.top + GAP_PX}px`;
    note.style.left = `${Math.max(Math.min(span.left - box.left, box.width - note.offsetWidth), 0)}px`;
  }

  #show(button?: HTMLElement): void {
    if (button === this.#button) return;
    this.#button?.removeAttribute('aria-expanded');
    button?.setAttribute('aria-expanded', 'true');
    this.#button = button;
    this.#said = button?.title ?? '';
    this.#host.requestUpdate();
    if (button) void this.#host.updateComplete.then(() => this.#scrollToNote());
  }

  #scrollToNote(): void {
    this.#host.renderRoot.querySelector('[part=source]')?.scrollIntoView({ block: 'nearest' });
  }
}
