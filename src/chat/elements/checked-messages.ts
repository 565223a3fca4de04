import { html, type ReactiveController } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { AnswerableSnapshot } from '../../checking/rules/answers/kinds.js';
import { identity } from '../../core/data.js';
import type { SessionMessage } from '../rules/session/types.js';
import type { SessionEvidence } from '../rules/turns/evidence.js';
import { earlierSubjects, type Ground, Grounds, type MessageGrounds } from '../rules/turns/grounds.js';
import '../../entries/define/checked-text.js';
import type { Target } from '../../base/target.js';
import { evidenceOf } from './evidence-controller.js';
import type { SessionHost } from './settings.js';

/** Lets `<checked-text>` follow a question that no element asks. Where a widget asks the same, a span leads there. */
class GroundTarget extends EventTarget {
  readonly #host: SessionHost;
  readonly #ground: Ground;

  constructor(host: SessionHost, ground: Ground) {
    super();
    this.#host = host;
    this.#ground = ground;
    ground.observer.subscribe(() => this.dispatchEvent(new Event('snapshot-change')));
  }

  get snapshot(): AnswerableSnapshot {
    return this.#ground.observer.snapshot;
  }

  /** Only a span whose fact the widget shows leads there. */
  get isConnected(): boolean {
    return !!this.#widget;
  }

  now(): number {
    return this.#host.now();
  }

  reveal(key?: string, productIds?: readonly string[]): unknown {
    return this.#widget?.reveal?.(key, productIds);
  }

  get #widget(): Target | undefined {
    const subjectOf = ({ snapshot }: Pick<Target, 'snapshot'>): string => {
      const { kind, productId, region } = (snapshot ?? {}) as Record<string, unknown>;
      return identity([kind, productId, region]);
    };
    return [...this.#host.renderRoot.querySelectorAll<HTMLElement & Target>('[data-turn]')].find(
      (widget) => widget.dataset.turn === this.#ground.turnKey && subjectOf(widget) === subjectOf(this),
    );
  }
}

/** Shows an element's messages as `<checked-text>`, each against its own grounds. */
export class CheckedMessages implements ReactiveController {
  readonly #host: SessionHost;
  readonly #evidence: SessionEvidence;
  readonly #targets = new WeakMap<Ground, GroundTarget>();
  #grounds?: Grounds;
  #settings?: string;
  /** By message id: those of the last update, and of this one. */
  #before = new Map<string, { inputs: unknown[]; grounds: MessageGrounds }>();
  #now = new Map<string, { inputs: unknown[]; grounds: MessageGrounds }>();

  constructor(host: SessionHost) {
    this.#host = host;
    this.#evidence = evidenceOf(host);
    host.addController(this);
  }

  view(message: SessionMessage, streaming: boolean): unknown {
    const { strings, linkOrigins } = this.#host;
    const { latest, earlier } = this.#groundsOf(message);
    return html`<checked-text
      class="text"
      exportparts="span, mark, link"
      .text=${message.text}
      .streaming=${streaming}
      .targets=${guard([...latest], () => latest.map((ground) => this.#targetOf(ground)))}
      .subjects=${guard(
        earlier.map(({ observer }) => observer.snapshot),
        () => earlier.flatMap(earlierSubjects),
      )}
      .linkOrigins=${guard([linkOrigins], () => linkOrigins)}
      .strings=${guard([strings], () => strings)}
    ></checked-text>`;
  }

  hostUpdate(): void {
    const { comparison, delivery } = this.#host.widgetSettings;
    const settings = identity([comparison?.fields, delivery]);
    if (settings !== this.#settings) this.#release();
    this.#settings = settings;
    this.#grounds ??= new Grounds(this.#evidence, { comparison, delivery }, () => this.#host.requestUpdate());
    [this.#before, this.#now] = [this.#now, new Map()];
  }

  hostUpdated(): void {
    if (!this.#host.isConnected) return this.#release();
    const used = [...this.#now.values()].flatMap(({ grounds }) => [...grounds.latest, ...grounds.earlier]);
    this.#grounds?.keepOnly(new Set(used));
  }

  hostDisconnected(): void {
    this.#release();
  }

  #release(): void {
    this.#grounds?.keepOnly(new Set());
    this.#grounds = undefined;
    this.#now = new Map();
  }

  #groundsOf(message: SessionMessage): MessageGrounds {
    const { turns } = this.#evidence;
    const index = turns.indexFor(message);
    const inputs = [message, turns.all[index]];
    const known = this.#before.get(message.id);
    const isSame = known?.inputs.every((input, at) => input === inputs[at]);
    const grounds = isSame ? known!.grounds : this.#grounds!.for(message, index);
    this.#now.set(message.id, { inputs, grounds });
    return grounds;
  }

  #targetOf(ground: Ground): GroundTarget {
    if (!this.#targets.has(ground)) this.#targets.set(ground, new GroundTarget(this.#host, ground));
    return this.#targets.get(ground)!;
  }
}
