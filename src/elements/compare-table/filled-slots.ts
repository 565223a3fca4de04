import type { ReactiveController, ReactiveElement } from 'lit';

/** Knows which `cell:` slots the host has filled, so that only those cells pay for a `<slot>`. */
export class FilledSlots implements ReactiveController {
  /** A new set whenever the names change. */
  names: ReadonlySet<string> = new Set();

  readonly #host: ReactiveElement;
  #observer?: MutationObserver;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(() => this.#host.requestUpdate());
    this.#observer.observe(this.#host, { childList: true, subtree: true, attributeFilter: ['slot'] });
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  hostUpdate(): void {
    const names = new Set([...this.#host.children].map(({ slot }) => slot).filter((name) => name.startsWith('cell:')));
    if (`${[...names]}` !== `${[...this.names]}`) this.names = names;
  }
}
