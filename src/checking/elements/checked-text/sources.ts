import type { ReactiveElement } from 'lit';
import { type Target, TargetController } from '../../../base/target.js';
import { createWording } from '../../../base/wording/wording.js';
import { memo } from '../../../core/data.js';
import { answerWords, regionLabel } from '../../../delivery/elements/answer-words.js';
import { deliveryMessages } from '../../../delivery/texts/delivery-check.js';
import { type AnswerableSnapshot, isAnswerable, isExpired, subjectsOf } from '../../rules/answers/subjects.js';
import type { Backing, TextFact, TextSubject } from '../../rules/types.js';

/** An element whose snapshot gives evidence. */
interface Source {
  readonly target: Target;
  readonly snapshot: AnswerableSnapshot;
  /** By the element's own clock. One that is off the page does not withdraw its evidence itself. */
  readonly hasExpired: boolean;
  /** A text calls a region by the label that the picker has for it. */
  readonly region: string;
}

function sourceOf(target: Target & { readonly regions?: unknown }): Source | [] {
  const { snapshot } = target;
  if (!isAnswerable(snapshot)) return [];
  const region = 'region' in snapshot ? regionLabel(snapshot.region, target.regions) : '';
  return { target, snapshot, region, hasExpired: isExpired(snapshot, target.now?.() ?? Date.now()) };
}

type Pointers = { for?: string | null; targets?: readonly (Element | null | undefined)[] | null };

/** The evidence in some tables and delivery checks. */
export class Sources {
  readonly #kept = memo<readonly TextSubject[]>();
  readonly #sources = new WeakMap<TextFact, Source>();
  readonly #targets: TargetController;

  constructor(host: ReactiveElement & Pointers) {
    this.#targets = new TargetController(host, () => host.targets ?? host.for?.split(/[\s,]+/));
  }

  get targets(): Target[] {
    return this.#targets.elements;
  }

  /** It is the same list until one of the elements changes, or its evidence expires. */
  get subjects(): readonly TextSubject[] {
    const sources = this.targets.flatMap(sourceOf);
    return this.#kept(this, sources.flatMap(Object.values), () => sources.flatMap((source) => this.#read(source)));
  }

  /** Takes the reader to a fact, if an element on the page shows it. */
  reveal({ given, subjectId = '' }: Backing): boolean {
    const target = given && this.#sources.get(given)?.target;
    if (!target?.isConnected || !target.reveal) return false;
    target.reveal(given!.key, [subjectId]);
    return true;
  }

  /** The verdict of a delivery check in its own words, where that is the fact. It names the goods and the place. */
  verdictWords({ given }: Backing, locale: string, strings: unknown): string | undefined {
    const source = given && this.#sources.get(given);
    if (source?.snapshot.kind !== 'delivery' || given!.key !== 'delivery') return;
    return answerWords(source.snapshot, createWording(deliveryMessages, locale, strings), source.target);
  }

  #read(source: Source): TextSubject[] {
    const own = ({ validUntil, ...given }: TextFact): TextFact => {
      const fact = given.type === 'delivery' ? { ...given, aliases: [...given.aliases!, source.region] } : given;
      this.#sources.set(fact, source);
      return fact;
    };
    return subjectsOf(source.snapshot).map((one) => ({ ...one, facts: source.hasExpired ? [] : one.facts.map(own) }));
  }
}
