import type { Clause } from './clauses.js';
import type { Fact } from './facts.js';
import { isBasis } from './mentions.js';

/** A clause, with what it takes over from the rest of its sentence. */
export interface Statement extends Clause {
  readonly negated: boolean;
  readonly bound?: string;
  /** The last verb so far: `is` or `has`. */
  readonly verb?: string;
  /** It is worded as an estimate. */
  readonly estimated: boolean;
  /** The sentence speaks of delivery, so a day on its own is the day of arrival. */
  readonly delivers: boolean;
  /** The facts that the clause before spoke of. */
  readonly topic: readonly Fact[];
  /** It goes on about the topic, and no other fact can back it. */
  readonly onTopic: boolean;
}

/** The words in a label that make it another attribute: a shipping weight is not the weight. */
const QUALIFIER = /^#(max|min|shipping|former|per .*)$/;

export const isNamedInFull = (fact: Fact, words: readonly string[]): boolean =>
  fact.labels.some((label) => label.every((word) => words.includes(word)));

/** Whether the words leave out a part of the label that matters: a "frame weight" of 2 kg is not "it weighs 2 kg". */
export const isQualified = ({ labels, exact }: Fact, words: readonly string[]): boolean =>
  !labels.some(
    (label) =>
      // How long a thing lasts is its battery's life.
      (`${label}` === '#battery,#life' && words.includes('#life')) ||
      label.every(
        (word, index) => words.includes(word) || !(QUALIFIER.test(word) || (exact && !index && !words.every(isBasis))),
      ),
  );

export const isOnTopic = (fact: Fact, { topic }: Statement): boolean =>
  topic.some((other) => `${other.labels[0]}` === `${fact.labels[0]}`);

const answers = /* @__PURE__ */ new WeakMap<readonly Fact[], Map<string, Fact[]>>();

/** The facts that have all of these words: those whose whole label is among them, if there are any. */
export function factsNamed(facts: readonly Fact[], words: readonly string[]): Fact[] {
  // A superlative asks the same of every subject, sentence after sentence.
  const asked = answers.get(facts) ?? new Map<string, Fact[]>();
  const named =
    asked.get(`${words}`) ??
    facts.filter((fact) => words.every((word) => fact.words.has(word)) && !isQualified(fact, words));
  answers.set(facts, asked.set(`${words}`, named));
  const inFull = named.filter((fact) => isNamedInFull(fact, words));
  return inFull.length ? inFull : named;
}
