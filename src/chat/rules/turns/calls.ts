import { dig, identity, toId } from '../../../core/data.js';
import { Alarm } from '../../../core/cache/alarm.js';
import type { SessionTool } from '../session/types.js';
import type { TextFact, TextSubject } from '../../../checking/rules/text/types.js';
import { readResult } from '../../../core/tools/outcome.js';
import { readStamp } from '../../../core/tools/stamp.js';
import { PRODUCT_TOOLS, RECORDS } from './asks.js';
import type { SessionEvidence } from './evidence.js';
import { requestOf } from '../session/match.js';

/** Nothing says how fast a host's figure changes, so it lasts as long as stock does. */
const FIGURE_MAX_AGE = 300_000;
const MAX_DEPTH = 4;
const MAX_IDENTIFIERS = 200;

const ID_KEY = /\b(id|no|number|code|ref|reference|sku|confirmation|tracking)s?$/;
const ID_VALUE = /^(?=.*\d)[a-z\d][\w-]{2,63}$/i;
/** A value of this form is an identifier under any key. */
const PLAIN_ID = /^[A-Z]+[-_]\d{3}/;

/** `orderId` and `order_id` are "order id". */
const inWords = (key: string): string =>
  key
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replaceAll('_', ' ')
    .toLowerCase();

function* identifiersIn(value: unknown, key: string, depth: number): Generator<TextFact> {
  if (typeof value === 'object' && value && depth < MAX_DEPTH) {
    for (const [name, item] of Object.entries(value))
      yield* identifiersIn(item, Array.isArray(value) ? key : inWords(name), depth + 1);
  }
  const id = toId(value) ?? '';
  if (ID_VALUE.test(id) && (ID_KEY.test(key) || PLAIN_ID.test(id)) && key !== 'product id')
    yield { label: key, aliases: [key.replace(ID_KEY, '')], value: id, source: 'call' };
}

interface CallFacts {
  readonly productId?: string;
  readonly identifiers: readonly TextFact[];
  readonly figures: readonly TextFact[];
  /** When the figures expire. */
  readonly until: number;
}

function readCall(tool: SessionTool): CallFacts {
  const { name, args, result, checkedAt } = tool;
  const outcome = readResult(result, requestOf(tool));
  const known = outcome.state === 'known' ? outcome : undefined;
  const value = known?.value ?? (Array.isArray(result) ? result : undefined);
  const identifiers: TextFact[] = [];
  for (const fact of identifiersIn(value, '', 0)) if (identifiers.push(fact) === MAX_IDENTIFIERS) break;
  // The default tools' figures are read by their own rules.
  const isOwn = known && ![...PRODUCT_TOOLS, RECORDS].includes(name);
  const figures = Object.entries(isOwn ? known.value : {}).flatMap(([key, item]): TextFact[] =>
    typeof item === 'number' && !ID_KEY.test(inWords(key))
      ? [{ label: inWords(key), value: item, source: 'call' }]
      : [],
  );
  const until = (known?.checkedAt ?? readStamp(checkedAt) ?? -Infinity) + FIGURE_MAX_AGE;
  return { productId: toId(dig(value, 'productId') ?? dig(args, 'productId')), identifiers, figures, until };
}

const read = new WeakMap<SessionTool, CallFacts>();
const factsOf = (tool: SessionTool): CallFacts => read.get(tool) ?? read.set(tool, readCall(tool)).get(tool)!;

/** Whether a call returned anything that a message could quote. */
export function isQuotable(tool: SessionTool): boolean {
  return tool.status === 'completed' && factsOf(tool).identifiers.length + factsOf(tool).figures.length > 0;
}

/** Keeps the identifiers and plain figures of one turn's results current, as subjects for `checkSpans`. */
export class CallsObserver {
  /** It is the same array until something changes. */
  snapshot: readonly TextSubject[] = [];
  readonly #evidence: SessionEvidence;
  readonly #turnKey: string;
  readonly #listeners = new Set<() => void>();
  readonly #alarm = new Alarm(() => this.#update());
  readonly #unwatch: () => void;

  constructor(evidence: SessionEvidence, turnKey: string) {
    this.#evidence = evidence;
    this.#turnKey = turnKey;
    this.#unwatch = evidence.watch(() => this.#alarm.ring());
    this.#alarm.enable(true);
    this.#alarm.ring();
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  destroy(): void {
    this.#unwatch();
    this.#alarm.enable(false);
  }

  /** Gives the time until the next figure expires. */
  #update(): number {
    const now = this.#evidence.now();
    let wait = Infinity;
    const subjects = this.#evidence.resultsOf(this.#turnKey).flatMap(({ tool, isNewest }): TextSubject[] => {
      const { productId, identifiers, figures, until } = factsOf(tool);
      const fresh = isNewest && now < until ? figures : [];
      if (fresh.length) wait = Math.min(wait, until - now);
      const facts = [...identifiers, ...fresh];
      return facts.length ? [{ name: tool.name, id: productId, facts }] : [];
    });
    if (identity(subjects) !== identity(this.snapshot)) {
      this.snapshot = subjects;
      for (const listener of [...this.#listeners]) listener();
    }
    return wait;
  }
}
