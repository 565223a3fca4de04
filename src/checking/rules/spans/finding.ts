import type { Truth } from '../text/figures.js';
import type { Evidence, Subject } from './evidence.js';
import type { Fact } from './facts.js';
import type { Referents } from './referents.js';
import type { Placed } from './sentence.js';
import type { SpanKind } from './types.js';

/** A sentence that has been read, and what it is checked against. */
export interface Reading {
  readonly words: readonly Placed[];
  readonly evidence: Evidence;
  about(word: Placed): Referents;
  /** The subjects that were spoken of before, which "cheaper" compares with. */
  readonly earlier: readonly number[];
  /** The text has named a product by now. Until it does, "it should arrive" is about the delivery that was checked. */
  readonly hasNamed?: boolean;
  /** Whom each item is about, where the sentence stands over a list or a table. */
  listed(): readonly (readonly number[])[] | undefined;
}

/** What the evidence says to something. */
export interface Finding {
  readonly truth?: Truth;
  readonly subject?: Subject;
  readonly fact?: Fact;
}

/** A stretch of words that states a fact, and the finding on it. */
export interface Judged extends Finding {
  readonly kind: SpanKind;
  readonly first: Placed;
  readonly last: Placed;
  /** It speaks of a list that may follow the sentence. */
  readonly isOfList?: boolean;
}

/** What is said of several subjects has to be true of each. */
export function forEach(
  group: readonly number[],
  { subjects }: Evidence,
  judge: (subject: Subject) => Finding,
): Finding {
  const findings = group.map((index): Finding => ({ subject: subjects[index], ...judge(subjects[index]!) }));
  return findings.find(({ truth }) => truth === false) ?? findings.find(({ truth }) => !truth) ?? findings[0] ?? {};
}

/** A finding that may support, and is not sure enough to contradict. */
export const atMostSupport = <Found extends Finding>(finding: Found): Found => ({
  ...finding,
  truth: finding.truth || undefined,
});
