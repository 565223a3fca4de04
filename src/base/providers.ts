import type { Cache } from '../core/cache/cache.js';
import { composedPath } from './dom.js';

/** What the elements inside a `<tool-provider>` may know of it, whatever its tag and whichever copy of the kit asks. */
export interface Provider extends Element {
  /** It is another cache whenever the provider's answers may be other than they were. */
  readonly cache: Cache;
  /** How often it has forgotten everything: for `refresh()`, or for another account. */
  readonly refreshCount: number;
  readonly accountOwner: string | undefined;
  takes(tool: string): boolean;
}

/** Sent by a provider when its client has changed, or it has forgotten everything. */
export const PROVIDER_CHANGE = 'provider-change';

export interface ProviderChange {
  readonly provider: Element;
  /** Each element that asks afresh adds the promise of its query. */
  readonly settling: Promise<unknown>[];
}

/** The providers around an element that have their tools, the nearest first. */
export const providersAround = (element: Element): Provider[] =>
  composedPath(element).filter(
    (one): one is Provider => one !== element && 'refreshCount' in one && !!(one as Provider).cache,
  );

/** Tells an element what has become of the providers around it since it last looked, also while it was away. */
export class ProviderLookout {
  readonly #host: Element;
  readonly #refreshCounts = new WeakMap<Provider, number>();
  readonly #onChange: (event: Event) => void;
  #document?: Document;

  /** `onChange` hears of each change while the host is connected. */
  constructor(host: Element, onChange: (change: ProviderChange) => void) {
    this.#host = host;
    this.#onChange = (event) => {
      const change = (event as CustomEvent<ProviderChange>).detail;
      if (providersAround(host).includes(change.provider as Provider)) onChange(change);
    };
  }

  hostConnected(): void {
    this.#document = this.#host.ownerDocument;
    this.#document.addEventListener(PROVIDER_CHANGE, this.#onChange, true);
  }

  hostDisconnected(): void {
    this.#document?.removeEventListener(PROVIDER_CHANGE, this.#onChange, true);
  }

  /** Whether one of them has forgotten everything since the last look. */
  look(): boolean {
    const providers = providersAround(this.#host);
    const wasRefreshed = providers.some((one) => one.refreshCount > this.#refreshCounts.get(one)!);
    for (const provider of providers) this.#refreshCounts.set(provider, provider.refreshCount);
    return wasRefreshed;
  }
}
