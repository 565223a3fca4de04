import { isExpired } from '../../rules/answers/check-answer.js';
import { type AnswerableSnapshot, isAnswerable, subjectsOf } from '../../rules/answers/kinds.js';
import { parseIfJson } from '../../../core/data.js';
import type { TextFact, TextSubject } from '../../rules/text/types.js';
import { optionFor, regionOptions } from '../../../delivery/elements/regions.js';
import type { Target } from '../../../base/target.js';

/** An element whose snapshot gives evidence. */
export interface Source {
  readonly target: Target & { readonly regions?: unknown };
  readonly snapshot: AnswerableSnapshot;
  /** An element that is off the page does not withdraw its own evidence. */
  readonly hasExpired: boolean;
}

export const sourcesOf = (targets: readonly Source['target'][]): Source[] =>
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

/** Subjects that have no JSON form back nothing. */
function toJson(subjects: unknown): string {
  try {
    return JSON.stringify(parseIfJson(subjects) ?? []);
  } catch {
    return '[]';
  }
}

/** The subjects of some elements and of the host, as one list that is replaced only when one of them changes. */
export class SubjectList {
  subjects: readonly TextSubject[] = [];
  #inputs: readonly unknown[] = [];
  readonly #sources = new WeakMap<TextFact, Source>();

  update(sources: readonly Source[], given: unknown): void {
    const json = toJson(given);
    const inputs = [json, ...sources.flatMap((source) => [source.snapshot, source.hasExpired, regionLabel(source)])];
    if (inputs.length === this.#inputs.length && inputs.every((input, index) => input === this.#inputs[index])) return;
    this.#inputs = inputs;
    this.subjects = [...sources.flatMap((source) => this.#read(source)), ...[JSON.parse(json)].flat()];
  }

  /** The element that a fact came from, unless the host gave it. */
  sourceOf(fact: TextFact): Source | undefined {
    return this.#sources.get(fact);
  }

  #read(source: Source): TextSubject[] {
    return subjectsOf(source.snapshot).map((subject) => {
      const facts = source.hasExpired ? [] : subject.facts.map((fact) => withRegionLabel(fact, source));
      for (const fact of facts) this.#sources.set(fact, source);
      return { ...subject, facts };
    });
  }
}
