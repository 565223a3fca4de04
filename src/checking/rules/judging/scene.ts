import type { OnUse } from '../../../core/on-use.js';
import type { World } from '../evidence/world.js';
import type { Sentence } from '../reading/outline.js';
import type { Fact, Figure, Thing, Token } from '../shapes.js';
import type { Backing, Span, SpanVerdict } from '../types.js';

export interface Verdict {
  readonly verdict: SpanVerdict;
  /** What supports it, or what is true in its place. What was worked out has `terms` instead. */
  readonly fact?: Fact;
  readonly terms?: readonly Fact[];
  readonly ranking?: Backing['ranking'];
}

/** A verdict on some tokens of a sentence. With no `to`, it is on one. */
export interface Finding extends Verdict {
  readonly from: Token;
  readonly to?: Token;
  readonly kind: Span['kind'];
}

/** A figure that a text has shown, or that it may work with. */
export interface Operand {
  readonly figure: Figure;
  readonly facts: readonly Fact[];
  /** The cues of the words that it was said with. */
  readonly words: ReadonlySet<string>;
  readonly token?: Token;
  readonly sentence?: Sentence;
  /** What it was said of. */
  readonly things?: readonly Thing[];
  readonly isDerived?: boolean;
}

export const lineOf = ({ sentence }: Pick<Operand, 'sentence'>): unknown => sentence?.block.row ?? sentence?.block;

/** What was said before a reply. Each part is worked out when it is first needed. */
export interface Talk {
  /** The user's messages, the last first. */
  asked(): readonly (readonly Token[])[];
  /** Whether a tool has answered since the user's last message. */
  readonly hasResults: boolean;
  /** Whether the last messages name a thing. */
  names(thing: Thing): boolean;
  /** What was supported in the last replies, or in the last that have a figure. */
  said(figure?: Figure): readonly Operand[];
}

/** A sentence with all that it is judged by. */
export interface Scene {
  readonly world: World;
  readonly talk: Talk;
  readonly sentence: Sentence;
  /** The sentences before it, the nearest first, and those after it that have come. */
  readonly before: readonly Sentence[];
  readonly after: readonly Sentence[];
  /** The figures that the reply has shown, in order. */
  readonly shown: Operand[];
  /** Whether the words say something else of a product's field. It comes with the code that reads products. */
  objects?(lookup: object, fact: Fact, figure: Figure): unknown;
  /** Counts steps of work, and throws when none are left. */
  spend(steps: number): void;
}

export const UNSUPPORTED: Verdict = { verdict: 'unsupported' };

export const isRefused = ({ verdict }: Pick<Span, 'verdict'>): boolean =>
  verdict === 'unsupported' || verdict === 'contradicted';

/** `undefined` is neither shown to be true, nor to be false. */
export const verdictOf = (truth: boolean | undefined, fact?: Fact): Verdict =>
  truth === undefined ? UNSUPPORTED : { verdict: truth ? 'supported' : 'contradicted', fact };

export interface Judged {
  readonly scene: Scene;
  readonly findings: readonly Finding[];
}

/** Ends a check that needs code which has not loaded. It can go on once that has come. */
export class Waiting {
  constructor(readonly part: OnUse) {}
}

export function use<Module>(part: OnUse<Module>): Module {
  if (part.module) return part.module;
  throw new Waiting(part);
}

/** Does some work. If the steps run out, or it fails, the caller refuses the sentence, so that no text throws. */
export function withinSteps<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Waiting) throw error;
  }
}
