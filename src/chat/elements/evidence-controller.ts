import type { ReactiveController } from 'lit';
import { reportProblem } from '../../base/events.js';
import { ProviderLookout, providersAround } from '../../base/providers.js';
import { readLinkPattern } from '../../comparison/rules/list/link.js';
import { Cache } from '../../core/cache/cache.js';
import { digest } from '../../core/data.js';
import { attempt } from '../../core/query/attempt.js';
import { SessionEvidence } from '../rules/turns/evidence.js';
import type { SessionHost } from './settings.js';

/** Joins a session's evidence to the caches of the providers around its element. */
class EvidenceController implements ReactiveController {
  readonly evidence: SessionEvidence;
  readonly #host: SessionHost & { account?: string | null };
  readonly #lookout: ProviderLookout;
  /** The caches of a chat whose results are not the page's: one for each provider that has tools, and one for the rest. */
  readonly #own = new Map<Cache | undefined, Cache>();
  /** The caches that it has used, each with the function that stops listening. */
  readonly #heard = new Map<Cache, (() => void) | undefined>();

  constructor(host: SessionHost) {
    this.#host = host;
    this.evidence = new SessionEvidence(() => host.now(), {
      cacheFor: (tool) => this.#hear(this.#cacheFor(tool)),
      named: () => [host.widgetSettings.live ?? []].flat(),
      pattern() {
        const { pattern, problem } = attempt(() => ({ pattern: readLinkPattern(host.widgetSettings.idPattern) }), {
          pattern: undefined,
        });
        if (problem) reportProblem(host, 'widgets.idPattern: expected a regular expression');
        return pattern;
      },
    });
    this.#lookout = new ProviderLookout(host, () => this.#lookAround());
    host.addController(this.#lookout);
    host.addController(this);
  }

  hostConnected(): void {
    for (const cache of this.#heard.keys()) this.#hear(cache);
    this.#lookAround();
  }

  hostDisconnected(): void {
    for (const [cache, stop] of this.#heard) {
      stop?.();
      this.#heard.set(cache, undefined);
    }
  }

  hostUpdate(): void {
    this.evidence.update(this.#host.shownSession);
  }

  #lookAround(): void {
    if (this.#lookout.look()) for (const cache of this.#own.values()) cache.clear();
  }

  #cacheFor(tool: string): Cache {
    const { account } = this.#host;
    const providers = providersAround(this.#host);
    const provider = providers.find((one) => one.takes(tool));
    if (provider && (account == null || provider.accountOwner === digest(String(account)))) return provider.cache;
    const shared = provider?.cache;
    return this.#own.get(shared) ?? this.#own.set(shared, new Cache(shared?.live)).get(shared)!;
  }

  #hear(cache: Cache): Cache {
    if (this.#heard.get(cache)) return cache;
    const listen = (): { stop?: () => void } => ({ stop: cache.listen(() => this.evidence.announce()) });
    // Where a client's `subscribe` throws, the widgets that ask it name the error.
    this.#heard.set(cache, this.#host.isConnected ? attempt(listen, {}).stop : undefined);
    return cache;
  }
}

const controllers = new WeakMap<SessionHost, EvidenceController>();

/** An element's widgets and its checked messages rest on the same evidence. */
export function evidenceOf(host: SessionHost): SessionEvidence {
  if (!controllers.has(host)) controllers.set(host, new EvidenceController(host));
  return controllers.get(host)!.evidence;
}
