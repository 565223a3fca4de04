import { sameDimension } from '../text/mentions.js';
import { type Company, isNear } from './company.js';
import type { Fact } from './facts.js';
import type { Quantity } from './numbers.js';
import type { Term } from './terms.js';

/** A figure of a fact that a figure in the text could mean. An unknown fact has no term, and competes all the same. */
export interface Candidate {
  readonly fact: Fact;
  readonly term?: Term;
  /** How well the words fit it. */
  readonly score: number;
  /** The nearby words that point to it. */
  readonly cues: readonly string[];
}

/** How much a word counts, by where the fact has it. */
const WEIGHT = { beside: 2, label: 1, line: 0.7, value: 0.3, unsaidNoun: -0.6, unsaidLabel: -0.05 };

/** A second or front one is not the main one, whatever its own label calls it. */
const isOpposed = (fact: Fact, company: Company): boolean => fact.labelCues.has('#main') && isNear(company, '#second');

function canMean(said: Quantity, fact: Fact, { quantity }: Term): boolean {
  if (sameDimension(said, quantity)) return true;
  // A year, "weighs 780" and "1080 × 2400" leave their units out.
  return !said.word && (quantity.word === 'date' || fact.sole?.quantity === quantity || !!(said.row && quantity.row));
}

function weigh(fact: Fact, term: Term | undefined, company: Company, facts: readonly Fact[]): Candidate {
  const heading = fact.labels[0]?.[0];
  // Under one heading, as "Display size" and "Display type" are, each value describes the same thing.
  const related = facts.filter((other) => other === fact || (heading && other.labels[0]?.[0] === heading));
  const weightOf = (cue: string): number => {
    if (term?.own.includes(cue)) return WEIGHT.beside;
    if (fact.labelCues.has(cue)) return WEIGHT.label;
    if (term?.line.includes(cue)) return WEIGHT.line;
    const isOthers = fact.terms.some(
      (other) => other.own.includes(cue) && term && sameDimension(other.quantity, term.quantity),
    );
    return !isOthers && related.some(({ valueCues }) => valueCues.has(cue)) ? WEIGHT.value : 0;
  };
  const fitting = [...company.weights].filter(([cue]) => weightOf(cue));
  const unsaid = Math.min(...fact.labels.map((label) => label.filter((cue) => !company.weights.has(cue)).length), 3);
  const hasRivals = fact.terms.some(
    (other) => other !== term && term && !other.noun && sameDimension(other.quantity, term.quantity),
  );
  const score =
    fitting.reduce((sum, [cue, weight]) => sum + weight * weightOf(cue), 0) +
    (term?.noun && hasRivals && !isNear(company, term.noun) ? WEIGHT.unsaidNoun : 0) +
    (fitting.some(([cue]) => cue[0] === '#' && fact.labels.some((label) => label.length === 1 && label[0] === cue))
      ? 0
      : Math.min(unsaid, 1) * WEIGHT.unsaidLabel) -
    (isOpposed(fact, company) ? WEIGHT.label : 0);
  // A plain number has no unit to go by, so only its neighbours and its label can point to it.
  const least = term?.quantity.word ? WEIGHT.value : WEIGHT.label;
  const cues = fitting.map(([cue]) => cue).filter((cue) => isNear(company, cue) && weightOf(cue) >= least);
  return { fact, term, score, cues };
}

/** Whether the words have all that a label cannot do without. */
export const meetsNeeds = ({ needs, labels }: Fact, has: (cue: string) => boolean): boolean =>
  needs.every(has) || labels.some((label) => label.length >= needs.length + 1 && label.every(has));

/** The figures of a subject that the words fit best. They are chosen without a look at the number that was said. */
export function bestFitting(said: Quantity, company: Company, facts: readonly Fact[]): Candidate[] {
  const candidates = facts
    .filter((fact) => meetsNeeds(fact, (cue) => company.weights.has(cue)))
    .flatMap((fact) => {
      if (fact.isKnown)
        return fact.terms.filter((term) => canMean(said, fact, term)).map((term) => weigh(fact, term, company, facts));
      const unknown = weigh(fact, undefined, company, facts);
      const couldBe = !fact.dimension || sameDimension(said, { ...said, word: fact.dimension });
      return couldBe && fact.labels.some((label) => label.every((cue) => isNear(company, cue))) ? [unknown] : [];
    });
  const best = Math.max(...candidates.map(({ score }) => score));
  return candidates.filter(({ score }) => score > best - 1e-9);
}
