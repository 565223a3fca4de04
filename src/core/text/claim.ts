import type { Clause } from './clauses.js';
import type { Fact } from './facts.js';

/** A clause, with what it takes over from the rest of its sentence. */
export interface Claim extends Clause {
  readonly negated: boolean;
  readonly bound?: string;
  /** The last verb so far: `is` or `has`. */
  readonly verb?: string;
  /** The sentence is worded as an estimate. */
  readonly estimated: boolean;
  /** The facts that the clause before spoke of. */
  readonly topic: readonly Fact[];
  /** It goes on about the topic, and no other fact can back it. */
  readonly onTopic: boolean;
}

/** The words in a label that make it another attribute: a shipping weight is not the weight. */
const QUALIFIER = /^#(max|min|shipping|former)$/;

export const isNamedInFull = (fact: Fact, words: readonly string[]): boolean =>
  fact.labels.some((label) => label.every((word) => words.includes(word)));

export const isQualified = (fact: Fact, words: readonly string[]): boolean =>
  !!fact.labels[0]?.some((word) => QUALIFIER.test(word) && !words.includes(word)) && !isNamedInFull(fact, words);

export const isOnTopic = (fact: Fact, { topic }: Claim): boolean =>
  topic.some((other) => `${other.labels[0]}` === `${fact.labels[0]}`);

/** The facts that have all of these words: those whose whole label is among them, if there are any. */
export function factsNamed(facts: readonly Fact[], words: readonly string[]): Fact[] {
  const named = facts.filter((fact) => words.every((word) => fact.words.has(word)) && !isQualified(fact, words));
  const inFull = named.filter((fact) => isNamedInFull(fact, words));
  return inFull.length ? inFull : named;
}
