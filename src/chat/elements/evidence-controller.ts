import type { ReactiveController } from 'lit';
import { ProviderLookout, providersAround } from '../../base/providers.js';
import { Cache } from '../../core/cache/cache.js';
import { digest } from '../../core/data.js';
import { SessionEvidence } from '../rules/turns/evidence.js';
import type { ChatHost } from './settings.js';

/** Joins a session's evidence to the caches of the providers around its element. */
export class EvidenceController implements ReactiveController {
  readonly evidence: SessionEvidence;
  readonly #host: ChatHost;
  readonly #lookout: ProviderLookout;
  /** The caches of a chat whose results are not the page's: one for each provider that has tools, and one for the rest. */
  readonly #own = new Map<Cache | undefined, Cache>();
  /** The caches that it has used, each with the function that stops listening. */
  readonly #heard = new Map<Cache, (() => void) | void>();

  constructor(host: ChatHost) {
    this.#host = host;
    this.evidence = new SessionEvidence(host.now.bind(host), (tool) => this.#hear(this.#cacheFor(tool)));
    this.evidence.watch(() => host.requestUpdate());
    this.#lookout = new ProviderLookout(host, () => this.#lookAround());
    host.addController(this.#lookout);
    host.addController(this);
  }

  hostConnected(): void {
    for (const cache of this.#heard.keys()) this.#hear(cache);
    this.#lookAround();
    // The caches may have changed while it was off the page.
    this.evidence.announce();
  }

  hostDisconnected(): void {
    for (const [cache, stop] of this.#heard) this.#heard.set(cache, stop?.());
  }

  hostUpdate(): void {
    this.evidence.update(this.#host.shownSession);
  }

  #lookAround(): void {
    if (this.#lookout.look()) for (const cache of this.#own.values()) cache.clear();
  }

  #cacheFor(tool: string): Cache {
    const { account } = this.#host;
    const provider = providersAround(this.#host).find((one) => one.takes(tool));
    if (provider && (account == null || provider.accountOwner === digest(String(account)))) return provider.cache;
    const shared = provider?.cache;
    return this.#own.get(shared) ?? this.#own.set(shared, new Cache(shared?.live)).get(shared)!;
  }

  #hear(cache: Cache): Cache {
    try {
      if (!this.#heard.get(cache))
        this.#heard.set(cache, this.#host.isConnected ? cache.listen(this.evidence.announce) : undefined);
    } catch {
      // The client's `subscribe` has thrown. The widgets that ask it name the error.
    }
    return cache;
  }
}
