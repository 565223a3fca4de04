import { type AnswerableSnapshot, subjectsOf } from '../../../checking/rules/answers/kinds.js';
import { comparisonQuery } from '../../../comparison/rules/query.js';
import type { ComparisonInput } from '../../../comparison/rules/types.js';
import { identity } from '../../../core/data.js';
import { deliveryQuery } from '../../../delivery/rules/query.js';
import type { DeliveryInput } from '../../../delivery/rules/types.js';
import type { QueryDefinition } from '../../../core/query/define-query.js';
import { observeQuery, type Observer } from '../../../core/query/observe-query.js';
import type { SessionMessage } from '../session/types.js';
import type { TextSubject } from '../../../checking/rules/text/types.js';
import { DEFAULT_KEYS } from '../../../core/values/fields.js';
import { CallsObserver, isQuotable } from './calls.js';
import type { SessionEvidence } from './evidence.js';

/** Beside those that it names in full, a message is checked against this many of the products last asked about. */
const RECENT_PRODUCTS = 20;
const NAMED_PRODUCTS = 100;
/** A message can quote the identifiers and figures of this many turns that have some. */
const RECENT_TURNS = 20;

/** The host's settings for the questions. They are those of the widgets, so that a message and a widget agree. */
export interface GroundsSettings {
  readonly comparison?: Partial<ComparisonInput>;
  readonly delivery?: Partial<DeliveryInput>;
}

/** A question that is kept current for as long as a message rests on it. */
export interface Ground {
  readonly observer: Observer<unknown, AnswerableSnapshot>;
  /** The turn whose widget asks the same. */
  readonly turnKey?: string;
}

/** The results of a turn's calls, where they are no product's facts. */
interface CallsGround {
  readonly observer: CallsObserver;
}

export interface MessageGrounds {
  /** The latest comparison and deliveries, up to the message. */
  readonly latest: readonly Ground[];
  /** The products of earlier turns, whose values count but are not ranked, and what other calls returned. */
  readonly earlier: readonly (Ground | CallsGround)[];
}

const unranked = new WeakMap<AnswerableSnapshot, TextSubject[]>();

export function earlierSubjects({ observer }: Ground | CallsGround): readonly TextSubject[] {
  if (observer instanceof CallsObserver) return observer.snapshot;
  const { snapshot } = observer;
  if (!unranked.has(snapshot)) {
    const subjects = subjectsOf(snapshot).map((subject) => ({
      ...subject,
      facts: subject.facts.map((fact) => ({ ...fact, source: 'earlier' as const })),
    }));
    unranked.set(snapshot, subjects);
  }
  return unranked.get(snapshot)!;
}

/** Works out what each message of a session is checked against, and keeps that current, with no DOM. */
export class Grounds {
  readonly #evidence: SessionEvidence;
  readonly #settings: GroundsSettings;
  readonly #onChange: () => void;
  readonly #grounds = new Map<string, Ground>();
  readonly #calls = new Map<string, CallsGround>();

  constructor(evidence: SessionEvidence, settings: GroundsSettings, onChange: () => void) {
    this.#evidence = evidence;
    this.#settings = settings;
    this.#onChange = onChange;
  }

  /** `index` is that of the message's turn. */
  for({ text }: SessionMessage, index: number): MessageGrounds {
    const evidence = this.#evidence;
    const turns = evidence.turns.all.slice(0, index + 1).reverse();
    const ranking = turns.find(({ asks }) => asks.ranks);
    const delivering = turns.find(({ asks }) => asks.deliveries.length);
    const compared = ranking?.asks.compared ?? [];
    const others = [...new Set(turns.flatMap(({ asks }) => asks.products))].filter((id) => !compared.includes(id));
    const named = others
      .slice(RECENT_PRODUCTS)
      .filter((id) => text.includes(id) || text.includes(evidence.nameOf(id) ?? id));

    const deliveries = (delivering?.asks.deliveries ?? []).map((ask) => {
      const input = { ...this.#settings.delivery, productName: evidence.nameOf(ask.productId), ...ask };
      return this.#ground(deliveryQuery, input as DeliveryInput, delivering!.key);
    });
    return {
      latest: [...(ranking ? [this.#comparison(compared, ranking.key)] : []), ...deliveries],
      earlier: [
        ...[...others.slice(0, RECENT_PRODUCTS), ...named.slice(0, NAMED_PRODUCTS)].map((id) => this.#comparison([id])),
        ...turns
          .filter(({ tools }) => tools.some(isQuotable))
          .slice(0, RECENT_TURNS)
          .map(({ key }) => this.#callsOf(key)),
      ],
    };
  }

  /** Stops the questions that no message rests on any more. */
  keepOnly(used: ReadonlySet<Ground | CallsGround>): void {
    for (const grounds of [this.#grounds, this.#calls]) {
      for (const [key, ground] of grounds) {
        if (used.has(ground)) continue;
        ground.observer.destroy();
        grounds.delete(key);
      }
    }
  }

  #callsOf(turnKey: string): CallsGround {
    if (!this.#calls.has(turnKey)) {
      const observer = new CallsObserver(this.#evidence, turnKey);
      observer.subscribe(this.#onChange);
      this.#calls.set(turnKey, { observer });
    }
    return this.#calls.get(turnKey)!;
  }

  #comparison(products: readonly string[], turnKey?: string): Ground {
    const fields = this.#settings.comparison?.fields ?? [...DEFAULT_KEYS, 'reviews', '*'];
    return this.#ground(comparisonQuery, { products, fields }, turnKey);
  }

  #ground<Input>(query: (input: Input) => unknown, input: Input, turnKey?: string): Ground {
    const key = identity([input, turnKey]);
    if (!this.#grounds.has(key)) {
      const definition = query as QueryDefinition<unknown, AnswerableSnapshot>;
      const observer = observeQuery(definition, input, { client: this.#evidence.newest });
      observer.subscribe(this.#onChange);
      this.#grounds.set(key, { observer, turnKey });
    }
    return this.#grounds.get(key)!;
  }
}
