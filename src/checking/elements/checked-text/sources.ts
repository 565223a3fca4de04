import type { Target } from '../../../base/target.js';
import { createWording } from '../../../base/wording/wording.js';
import { isSameList, parseIfJson } from '../../../core/data.js';
import { answerWords } from '../../../delivery/elements/answer-words.js';
import { optionFor, regionOptions } from '../../../delivery/elements/regions.js';
import { deliveryMessages } from '../../../delivery/texts/delivery-check.js';
import { isExpired } from '../../rules/answers/check-answer.js';
import { type AnswerableSnapshot, isAnswerable, subjectsOf } from '../../rules/answers/kinds.js';
import type { Backing, TextFact, TextSubject } from '../../rules/types.js';

/** An element whose snapshot gives evidence. */
interface Source {
  readonly target: Target & { readonly regions?: unknown };
  readonly snapshot: AnswerableSnapshot;
  /** By the element's own clock. One that is off the page does not withdraw its evidence itself. */
  readonly hasExpired: boolean;
}

const sourcesOf = (targets: readonly Target[]): Source[] =>
  targets.flatMap((target) => {
    const { snapshot } = target;
    return isAnswerable(snapshot)
      ? { target, snapshot, hasExpired: isExpired(snapshot, target.now?.() ?? Date.now()) }
      : [];
  });

const regionLabel = ({ target, snapshot }: Source): string =>
  'region' in snapshot ? optionFor(snapshot.region, regionOptions(target.regions).options).label : '';

/** A text calls a region by the label that the picker has for it. */
const withRegionLabel = (fact: TextFact, source: Source): TextFact =>
  fact.type === 'delivery' ? { ...fact, aliases: [...(fact.aliases ?? []), regionLabel(source)] } : fact;

/** The evidence in some tables and delivery checks. */
export class Sources {
  /** It is the same list until one of the elements changes. */
  subjects: readonly TextSubject[] = [];
  #inputs: readonly unknown[] = [];
  readonly #sources = new WeakMap<TextFact, Source>();

  update(targets: readonly Target[]): void {
    const sources = sourcesOf(targets);
    const inputs = sources.flatMap((source) => [source.snapshot, source.hasExpired, regionLabel(source)]);
    if (isSameList(inputs, this.#inputs)) return;
    this.#inputs = inputs;
    this.subjects = sources.flatMap((source) => this.#read(source));
  }

  /** Changes when some evidence expires, and is empty while none can. */
  expiryOf(targets: readonly Target[]): string {
    return `${sourcesOf(targets).flatMap(({ snapshot, hasExpired }) => (snapshot.validUntil ? hasExpired : []))}`;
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
    return answerWords(source.snapshot, createWording(deliveryMessages, locale, parseIfJson(strings)), source.target);
  }

  #read(source: Source): TextSubject[] {
    return subjectsOf(source.snapshot).map((subject) => {
      const current = source.hasExpired ? [] : subject.facts;
      const facts = current.map((fact) => ({ ...withRegionLabel(fact, source), validUntil: undefined }));
      for (const fact of facts) this.#sources.set(fact, source);
      return { ...subject, facts };
    });
  }
}
