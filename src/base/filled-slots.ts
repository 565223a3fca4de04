import type { ReactiveController, ReactiveElement } from 'lit';

/** Knows which slots of one kind, such as `cell:`, the host has filled, so that no other place pays for a `<slot>`. */
export class FilledSlots implements ReactiveController {
  /** A new set whenever the names change. */
  names: ReadonlySet<string> = new Set();

  readonly #host: ReactiveElement;
  readonly #prefix: string;
  #observer?: MutationObserver;

  constructor(host: ReactiveElement, prefix: string) {
    this.#host = host;
    this.#prefix = prefix;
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
    const names = new Set(
      [...this.#host.children].map(({ slot }) => slot).filter((name) => name.startsWith(this.#prefix)),
    );
    if (`${[...names]}` !== `${[...this.names]}`) this.names = names;
  }
}
