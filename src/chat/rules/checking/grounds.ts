import type { TextEvidence, ToolEvidence } from '../../../checking/rules/types.js';
import { dig, identity, isData, isSameList, once, toId } from '../../../core/data.js';
import type { Reply, Step } from './conversation.js';

/** A reply rests on its own turn, on this many steps before it, and on older results that it names. */
const RECENT_STEPS = 60;
const RESULTS_PER_NAME = 3;

const isResult = (entry?: TextEvidence): entry is ToolEvidence => !!entry && 'result' in entry;

const MAX_NAME_CHARS = 60;
const NAME_KEY = /(name|title|id|sku|code|ref|reference|number|no|pnr|iban|名称|号码?)$/i;

/** The names and ids in a value, in lower case. */
function namesIn(value: unknown, key = '', depth = 0): string[] {
  if (isData(value) || Array.isArray(value)) {
    return depth > 5 ? [] : Object.entries(value).flatMap(([inner, item]) => namesIn(item, inner, depth + 1));
  }
  const name = (NAME_KEY.test(key) && toId(value)?.toLowerCase()) || '';
  return name.length > 1 && name.length <= MAX_NAME_CHARS ? [name] : [];
}

const namesOf = once((entry: TextEvidence) => new Set(isResult(entry) ? namesIn([entry.args, entry.result]) : []));

/** What a result is about: its call, and the things that it names. A text may name anything. */
const topicsOf = once((entry: ToolEvidence) =>
  typeof entry.result === 'string' ? undefined : [identity([entry.name, entry.args]), ...namesOf(entry)],
);

/** Those of the later results that could say something new of the evidence. Any other leaves the reply as it is drawn. */
function bearingOn(evidence: readonly TextEvidence[], later: ToolEvidence[]): ToolEvidence[] {
  const topics = new Set(evidence.filter(isResult).flatMap(topicsOf));
  return topics.has(undefined) ? later : later.filter((entry) => topicsOf(entry)?.some((it) => topics.has(it)) ?? true);
}

/** The places of the results that have each name, and how long names are. */
const indexOf = once((steps: readonly Step[]) => {
  const places = new Map<string, number[]>();
  steps.forEach(({ entry }, place) => {
    for (const name of namesOf(entry)) if (!places.get(name)?.push(place)) places.set(name, [place]);
  });
  return { places, lengths: new Set([...places.keys()].map(({ length }) => length)) };
});

/** Only the latest turn that asked for a delivery backs one, as the shopper may have changed the goods or the place. */
function withLatestDelivery(steps: readonly Step[]): Step[] {
  const isDelivery = ({ entry }: Step): boolean => isResult(entry) && entry.name === 'get_delivery';
  const last = steps.findLastIndex(isDelivery);
  const start = steps.findLastIndex(({ entry }, index) => index < last && dig(entry, 'role') === 'user');
  return steps.filter((step, index) => index > start || !isDelivery(step));
}

/** What one reply is checked against. Each list stays the same object for as long as it has the same entries. */
export class Grounds {
  evidence: readonly TextEvidence[] = [];
  /** The results that came after it. */
  later: readonly ToolEvidence[] = [];
  #steps?: readonly Step[];
  readonly #named = new Set<string>();
  /** How much of the question and the reply has been searched for names. */
  #searched = 0;

  /** More text in the reply costs the same however many steps there are. */
  update({ saidAt, index, turn: { start, end } }: Reply, text: string, steps: readonly Step[]): void {
    const first = Math.max(start - RECENT_STEPS, 0);
    const question = dig(steps[start]?.entry, 'text') ?? '';
    const hasNewName = first > 0 && this.#findNames(`${question}\n${text}`, steps);
    if (!hasNewName && steps === this.#steps) return;
    this.#steps = steps;

    const old = [...this.#named].flatMap((name) =>
      (indexOf(steps).places.get(name) ?? []).filter((place) => place < first).slice(-RESULTS_PER_NAME),
    );
    const own = withLatestDelivery([
      ...[...new Set(old)].sort((a, b) => a - b).map((place) => steps[place]!),
      ...steps.slice(first, index),
      ...steps.slice(index, end).filter(({ entry }) => isResult(entry)),
    ]);
    const wasKnown = ({ newer }: Step): boolean => !!newer && newer.checkedAt <= saidAt;
    const evidence = own.map((step) => (wasKnown(step) ? step.newer! : step.entry));
    const news = own.filter((step) => !wasKnown(step)).map(({ newer }) => newer);
    const later = bearingOn(evidence, [...steps.slice(end).map(({ entry }) => entry), ...news].filter(isResult));
    if (!isSameList(evidence, this.evidence)) this.evidence = evidence;
    if (!isSameList(later, this.later)) this.later = later;
  }

  #findNames(text: string, steps: readonly Step[]): boolean {
    const { places, lengths } = indexOf(steps);
    const { size } = this.#named;
    for (let end = this.#searched + 1; end <= text.length; end++) {
      for (const length of lengths) {
        const name = text.slice(Math.max(end - length, 0), end).toLowerCase();
        if (places.has(name)) this.#named.add(name);
      }
    }
    this.#searched = text.length;
    return this.#named.size > size;
  }
}
