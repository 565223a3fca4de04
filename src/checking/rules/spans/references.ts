import { holds } from '../answers/holds.js';
import { fold } from '../../../core/data.js';
import type { Evidence, Subject } from './evidence.js';
import type { Fact } from './facts.js';
import { counterparts, isCompared } from './judge-ranking.js';

/** What a reference such as `{{price of bag-03}}` stands for. With no `fact`, the evidence does not say. */
export interface Reference {
  readonly kind: 'value' | 'lowest' | 'highest' | 'delivery';
  readonly subject?: Subject;
  readonly fact?: Fact;
  /** For a ranking, all that share the first place, as indexes into the subjects. */
  readonly winners?: readonly number[];
}

/** The first of the ways to name something that fits just one. An exact key or id comes before a name in any case. */
function pick<Item>(items: readonly Item[], name: string, ...namesOf: ((item: Item) => readonly unknown[])[]): Item[] {
  const tests = namesOf.flatMap((names) => [
    (item: Item) => names(item).includes(name),
    (item: Item) => names(item).some((other) => other != null && fold(other) === fold(name)),
  ]);
  return tests.map((test) => items.filter(test)).find((found) => found.length) ?? [];
}

function subjectNamed({ subjects }: Evidence, name: string): Subject | undefined {
  const [subject, another] = pick(
    subjects,
    name,
    ({ id }) => [id],
    ({ names }) => names,
  );
  return another ? undefined : subject;
}

const factNamed = ({ facts }: Subject, name: string): Fact | undefined =>
  pick(
    facts,
    name,
    ({ given }) => [given.key],
    ({ given }) => [given.label],
    ({ given }) => [given.aliases].flat(),
  )[0];

function readRanking(kind: 'lowest' | 'highest', field: string, evidence: Evidence): Reference {
  const compared = evidence.subjects.filter(isCompared);
  const first = compared[0] && factNamed(compared[0], field);
  const facts = (first && counterparts(first, compared)) ?? [];
  const ranks = facts.map(({ order }) => order!.rank);
  const places = [...facts.keys()].filter((index) => holds(kind, ranks[index]!, ranks));
  const winners = places.map((index) => evidence.subjects.indexOf(compared[index]!));
  return { kind, winners, subject: compared[places[0]!], fact: facts[places[0]!] };
}

/** Reads `{{<field> of <id>}}`, `{{lowest <field>}}`, `{{highest <field>}}` and `{{delivery}}`. */
export function readReference(written: string, evidence: Evidence): Reference {
  const text = written.slice(2, -2).trim().replace(/\s+/g, ' ');
  // Both a label and an id may have "of" in them, so each is tried.
  for (const { index } of text.matchAll(/ of /gi)) {
    const subject = subjectNamed(evidence, text.slice(index + 4));
    const fact = subject && factNamed(subject, text.slice(0, index));
    if (fact) return { kind: fact.delivery ? 'delivery' : 'value', subject, fact };
  }
  const [, kind, field] = /^(lowest|highest) (.+)$/i.exec(text) ?? [];
  if (kind) return readRanking(kind.toLowerCase() as 'lowest', field!, evidence);
  if (!/^delivery$/i.test(text)) return { kind: 'value' };
  const subject = evidence.subjects.find(({ facts }) => facts.some(({ delivery }) => delivery));
  return { kind: 'delivery', subject, fact: subject?.facts.find(({ delivery }) => delivery) };
}
