import { type Fact, lineOf, nameKey, type Thing } from '../evidence/things.js';
import type { World } from '../evidence/world.js';
import { amountOf } from './lookup.js';

export const nameOf = (thing: Thing, { names, lexicon }: World): string | undefined => {
  const named = [...lineOf(thing), ...names.withId(thing.id ?? '')].filter(({ name }) => name);
  // A delivery result knows its product only by id.
  named.sort((a, b) => +a.facts.some(({ delivery }) => delivery) - +b.facts.some(({ delivery }) => delivery));
  return (named.find(({ name, id }) => nameKey(name!, lexicon) !== id) ?? named[0])?.name;
};

/** What a thing is ranked among: its list, the subjects, or what the same tool gave for the same question. */
export function peersOf(thing: Thing, { sources }: World): Thing[] {
  if (thing.parent && thing.list) return thing.parent.children.filter(({ list }) => `${list}` === `${thing.list}`);
  const isAsked = ({ entry }: (typeof sources)[number]): boolean => 'role' in entry && entry.role === 'user';
  const last = sources.findLastIndex(({ tool }) => tool === thing.source.tool);
  const from =
    thing.source.tool && thing.isProduct ? sources.findLastIndex((source, at) => at < last && isAsked(source)) + 1 : 0;
  const things = sources
    .slice(from)
    .flatMap(({ tool, things, entry }) => (tool === thing.source.tool && !('role' in entry) ? things.slice(0, 1) : []));
  const ranked = things.filter(
    ({ facts }) =>
      !facts.length || facts.some(({ given }) => given?.source !== 'delivery' && given?.source !== 'earlier'),
  );
  return [...new Map(ranked.map((own) => [own.id ?? own, own])).values()];
}

/** The same field of each thing, if all are known and on one basis, as the rules for claims ask. */
export function counterparts(fact: Fact, things: readonly Thing[], world: World): Fact[] | undefined {
  const facts = things.map((thing) =>
    world.factsOf(thing).find(({ field, isProse }) => field === fact.field && !isProse),
  );
  const byUnit = things.map((thing) => world.factsOf(thing).find(({ field }) => field === `unit ${fact.field}`));
  // Where all prices have a unit price on one basis, that decides.
  if (byUnit.every((own) => own?.cell && own.basis === byUnit[0]!.basis)) return byUnit as Fact[];
  const isAlike = (other?: Fact): boolean =>
    !!other &&
    rankOf(other) !== undefined &&
    other.basis === fact.basis &&
    other.figure?.dimension === fact.figure?.dimension &&
    other.figure?.currencies === fact.figure?.currencies;
  return facts.every(isAlike) ? (facts as Fact[]) : undefined;
}

export const rankOf = ({ rank, figure, given, isProse }: Fact): number | undefined =>
  given?.source === 'comparison' || rank !== undefined
    ? rank
    : figure && !isProse && !figure.edge && !Number.isNaN(figure.value)
      ? amountOf(figure)
      : undefined;

/** The facts that share the first place. */
export function winnersOf(facts: readonly Fact[], end: 'lowest' | 'highest'): Fact[] {
  const best = facts.reduce(
    (own, fact) => (end === 'lowest' ? Math.min : Math.max)(own, rankOf(fact)!),
    rankOf(facts[0]!)!,
  );
  return facts.filter((fact) => rankOf(fact) === best);
}
