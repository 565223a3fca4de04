import { css, html, type ReactiveController, type ReactiveElement } from 'lit';
import { keepSheets } from '../../../base/style-sheets.js';

const GAP_PX = 6;

const styles = css`
  [part='source'] {
    position: absolute;
    z-index: 1;
    width: max-content;
    max-width: min(24em, 100%);
    padding: 0.5em 0.75em;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 0.7);
    /* A shadow does not show on a dark page, so there the note is lighter than what it covers. */
    background: oklch(from var(--_surface) calc(l + 0.11) c h);
    box-shadow: 0 0.25em 1em #0003;
    font-size: 0.875em;
    pointer-events: none;
  }
`;

/** The note that opens at a supported span, and says which result backs it. */
export class SourceNote implements ReactiveController {
  readonly #host: ReactiveElement;
  #open?: { button: HTMLElement; said: string; isInView?: boolean };

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
    keepSheets(host, styles);
    host.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape' || !this.#open) return;
      // A dialog around the text stays open.
      event.preventDefault();
      event.stopPropagation();
      this.#show();
    });
  }

  /** Shows the title of a span's button, or hides it again. */
  toggle(button: HTMLElement): void {
    button.focus({ preventScroll: true });
    button.onblur = () => this.#show();
    this.#show(button === this.#open?.button ? undefined : button);
  }

  view(): unknown {
    const [fact, origin] = this.#open?.said.split('\n') ?? [];
    return fact && html`<p part="source"><bdi>${fact}</bdi><small>${origin}</small></p>`;
  }

  hostUpdated(): void {
    if (!this.#open) return;
    const { button, said, isInView } = this.#open;
    // The span has gone, or rests on another result now.
    if (!button.isConnected || button.title !== said) return this.#show();
    const note = this.#host.renderRoot.querySelector<HTMLElement>('[part=source]')!;
    const [box, span] = [this.#host.getBoundingClientRect(), button.getBoundingClientRect()];
    const above = span.top - box.top - note.offsetHeight - GAP_PX;
    note.style.top = `${above >= 0 ? above : span.bottom - box.top + GAP_PX}px`;
    note.style.left = `${Math.max(Math.min(span.left - box.left, box.width - note.offsetWidth), 0)}px`;
    if (!isInView) note.scrollIntoView({ block: 'nearest' });
    this.#open.isInView = true;
  }

  #show(button?: HTMLElement): void {
    this.#open?.button.removeAttribute('aria-expanded');
    button?.setAttribute('aria-expanded', 'true');
    this.#open = button && { button, said: button.title };
    this.#host.requestUpdate();
  }
}
