import type { ReactiveController } from 'lit';
import { identity } from '../../core/data.js';
import { readLinkPattern } from '../../comparison/rules/list/link.js';
import { attempt } from '../../core/query/attempt.js';
import { Subscriptions } from '../../core/query/subscriptions.js';
import { SessionEvidence } from '../rules/turns/evidence.js';
import { reportProblem } from '../../base/events.js';
import { expectedSupplier, PROVIDER_CHANGE, providersAround } from '../../base/providers.js';
import { routeCalls } from '../../base/routing.js';
import type { SessionHost } from './settings.js';

/** Joins a session's evidence to the providers around its element: their tools, their news and their account. */
class EvidenceController implements ReactiveController {
  readonly evidence: SessionEvidence;
  readonly #host: SessionHost;
  readonly #subscriptions = new Subscriptions((_, change) => this.evidence.outdate(change));
  #document?: Document;
  /** Stands for the providers' clients, and for how often they were refreshed. */
  #account?: string;

  constructor(host: SessionHost) {
    this.#host = host;
    this.evidence = new SessionEvidence(() => host.now(), {
      ask: routeCalls(host),
      has: (name) => !!expectedSupplier(host, name),
      named: () => [host.widgetSettings.live ?? []].flat(),
      pattern() {
        const { pattern, problem } = attempt(() => ({ pattern: readLinkPattern(host.widgetSettings.idPattern) }), {
          pattern: undefined,
        });
        if (problem) reportProblem(host, 'widgets.idPattern: expected a regular expression');
        return pattern;
      },
    });
    host.addController(this);
  }

  hostConnected(): void {
    this.#document = this.#host.ownerDocument;
    this.#document.addEventListener(PROVIDER_CHANGE, this.#followProviders, true);
    this.#followProviders();
  }

  hostDisconnected(): void {
    this.#document?.removeEventListener(PROVIDER_CHANGE, this.#followProviders, true);
    this.#subscriptions.keepOnly([]);
  }

  hostUpdate(): void {
    this.evidence.update(this.#host.shownSession);
  }

  readonly #followProviders = (): void => {
    const providers = providersAround(this.#host).filter(({ currentClient }) => currentClient);
    const clients = providers.map(({ currentClient }) => currentClient!);
    clients.forEach((client) => this.#subscriptions.add(client));
    this.#subscriptions.keepOnly(clients);

    const before = this.#account;
    if (!providers.length) return;
    this.#account = identity(providers.map(({ currentClient, refreshCount }) => [currentClient!.key, refreshCount]));
    if (before && before !== this.#account) this.evidence.outdate();
  };
}

const controllers = new WeakMap<SessionHost, EvidenceController>();

/** An element's widgets and its checked messages rest on the same evidence. */
export function evidenceOf(host: SessionHost): SessionEvidence {
  if (!controllers.has(host)) controllers.set(host, new EvidenceController(host));
  return controllers.get(host)!.evidence;
}
