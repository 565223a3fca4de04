import type { Fact } from '../evidence/things.js';
import type { World } from '../evidence/world.js';
import type { Sentence } from '../reading/outline.js';
import { type Figure, is, type Meaning, type Token } from '../reading/token.js';
import type { Backing, Span, SpanVerdict } from '../types.js';

/** A verdict on the tokens `from` to `to` of a sentence. */
export interface Finding {
  readonly from: number;
  readonly to: number;
  readonly kind: Span['kind'];
  readonly verdict: SpanVerdict;
  readonly fact?: Fact;
  readonly terms?: readonly Fact[];
  readonly ranking?: Backing['ranking'];
}

export type Verdict = Pick<Finding, 'verdict' | 'fact' | 'terms'>;

/** A figure that a text has shown, or that it may work with. */
export interface Operand {
  readonly figure: Figure;
  readonly facts: readonly Fact[];
  readonly sentence?: Sentence;
  /** The cues of the words that it was said with. */
  readonly words: ReadonlySet<string>;
  readonly isDerived?: boolean;
}

/** What was said before a reply. Each is worked out when it is first needed. */
export interface Talk {
  /** The user's messages, the last first. */
  asked(): readonly (readonly Token[])[];
  /** Whether a tool has answered since the user's last message. */
  readonly hasResults: boolean;
  /** What was supported in the last replies, or in those that have a figure. */
  said(figure?: Figure): readonly Operand[];
}

/** A sentence with all that it is judged by. */
export interface Scene {
  readonly world: World;
  readonly talk: Talk;
  readonly sentence: Sentence;
  readonly tokens: readonly Token[];
  /** The sentences before it, the nearest first, and those after it that have come. */
  readonly before: readonly Sentence[];
  readonly after: readonly Sentence[];
  /** The figures that the reply has shown, in order. */
  readonly shown: Operand[];
  /** Counts steps of work, and tells whether any are left. */
  spend(steps: number): boolean;
}

export const verdictOf = (truth: boolean | undefined): SpanVerdict =>
  truth ? 'supported' : truth === false ? 'contradicted' : 'unsupported';

export const clauseAt = (tokens: readonly Token[], at: number): Token[] =>
  tokens.filter(({ clause }) => clause === tokens[at]!.clause);

/** The place of the nearest token before or after one that is more than filler, or else one past the end. */
export function stepFrom(tokens: readonly Token[], at: number, step: 1 | -1, ...skipped: Meaning[]): number {
  do at += step;
  while (
    /^["“”']$/.test(tokens[at]?.text ?? '') ||
    (is(tokens[at], 'filler', ...skipped) && !tokens[at]!.figure && !is(tokens[at], 'done', 'not', 'atMost', 'atLeast'))
  );
  return at;
}

/** Whether a word of one of these senses comes before a token in its clause. */
export const follows = (tokens: readonly Token[], at: number, ...meanings: Meaning[]): boolean =>
  tokens.some((token, index) => index < at && token.clause === tokens[at]!.clause && is(token, ...meanings));

/** Whether the sentence asks about a token, or only supposes it. */
export function isSupposed(tokens: readonly Token[], at: number): boolean {
  const clause = clauseAt(tokens, at);
  const rest = tokens.slice(at);
  const stop = rest.find(({ text }) => /^[,，;；—()?？吗]$/.test(text));
  const opening = tokens.findLastIndex((token, index) => index < at && /^[,，;；:：—]$/.test(token.text));
  return (
    /[?？吗]/.test(stop?.text ?? '') ||
    tokens.slice(opening + 1, at).some((token) => is(token, 'if') && !is(token, 'under')) ||
    clause.some((token) => is(token, 'if') && /^(的话|場合|なら|れば|たら)$/.test(token.text))
  );
}
