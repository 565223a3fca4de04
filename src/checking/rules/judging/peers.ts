/** What a thing is ranked among, and the references that the kit fills itself. Each value has to be known, on one basis. */
import { fold } from '../../../core/data.js';
import { nameKey } from '../evidence/facts.js';
import type { World } from '../evidence/world.js';
import { amountOf, has, is, isUnspaced, leadOf } from '../reading/words.js';
import type { Fact, Source, Thing, Token } from '../shapes.js';
import { Lookup } from './lookup.js';
import { type Finding, type Scene, UNSUPPORTED, type Verdict } from './scene.js';

export const rankOf = ({ rank, figure, given, isProse }: Fact): number =>
  rank ?? (figure && given?.source !== 'comparison' && !isProse && !figure.edge ? amountOf(figure) : NaN);

/** A thing's list, or all subjects, or what the same tool gave for the same question. */
export function peersOf({ line: [, parent], list, source, isProduct }: Thing, { sources }: World): Thing[] {
  if (parent) return parent.children.filter((child) => child.list === list);
  const isAlike = ({ tool, things }: Source): boolean =>
    `${tool?.map(({ word }) => word)}` === `${source.tool?.map(({ word }) => word)}` && !!things[0];
  const earlier = source.tool && isProduct ? sources.slice(0, sources.findLastIndex(isAlike)) : [];
  const asked = earlier.findLastIndex(({ entry }) => 'role' in entry && entry.role === 'user');
  const isRanked = ({ entry, facts }: Source): boolean =>
    !('role' in entry) && !(facts.length && facts.every(({ given }) => /delivery|earlier/.test(`${given?.source}`)));
  const things = sources.slice(asked + 1).flatMap((own) => (isAlike(own) && isRanked(own) ? own.things[0]! : []));
  return [...new Map(things.map((thing) => [thing.id ?? thing, thing])).values()];
}

/** The same field of each thing, if all can be compared. Where all prices have a unit price, that decides. */
export function counterparts({ field }: Fact, things: readonly Thing[], world: World): Fact[] | undefined {
  const basisOf = (fact?: Fact): string => `${fact?.basis} ${fact?.figure?.dimension} ${fact?.figure?.currencies}`;
  const areAlike = (facts: (Fact | undefined)[]): facts is Fact[] =>
    facts.every((own) => own && !Number.isNaN(rankOf(own)) && basisOf(own) === basisOf(facts[0]));
  const inField = (name: string): (Fact | undefined)[] =>
    things.map((thing) => world.factsOf(thing).find((own) => own.field === name && !own.isProse));
  return [`unit ${field}`, field].map(inField).find(areAlike);
}

/** The facts that share the first place. `sign` is 1 for the highest, and -1 for the lowest. */
export function winnersOf(facts: readonly Fact[], sign: number): Fact[] {
  const best = facts.reduce((most, fact) => Math.max(most, sign * rankOf(fact)), -Infinity);
  return facts.filter((fact) => sign * rankOf(fact) === best);
}

export const rankingOf = (winners: readonly Fact[], sign: number, world: World): Omit<Verdict, 'verdict'> => ({
  fact: winners[0],
  ranking: {
    end: sign > 0 ? 'highest' : 'lowest',
    names: winners.slice(0, 100).map(({ thing }) => world.nameOf(thing) ?? ''),
  },
});

/** The newest fact that a key names, or else a label or an alias. */
function factNamed(facts: readonly Fact[], name: string): Fact | undefined {
  const known = facts.filter(
    ({ isProse, isArgument, words }) =>
      !isProse && !isArgument && (!words.has('#former') || /former|list|was/i.test(name)),
  );
  const isCalled = ({ key, label, given }: Fact): boolean =>
    [key, label, given?.aliases].flat().some((own) => typeof own === 'string' && fold(own) === fold(name));
  return known.findLast(({ key }) => key === name) ?? known.findLast(isCalled);
}

function resolve(scene: Scene, token: Token): Partial<Verdict> | undefined {
  const { world } = scene;
  const text = token.text.slice(2, -2).trim().replace(/\s+/g, ' ');
  scene.spend(5 * world.facts.length);
  // Both a label and an id may have "of" in them, so each is tried.
  for (const { index } of text.matchAll(/ of /gi)) {
    const things = world.names.thingsOf(nameKey(text.slice(index + 4), world.lexicon));
    const fact = factNamed(
      things.flatMap((thing) => world.factsOf(thing)),
      text.slice(0, index),
    );
    if (!fact) continue;
    // In "The Ridge costs {{price of metro}}", a reader would take it for the Ridge's.
    const lookup = new Lookup(scene, token);
    const isOthers =
      lookup.naming?.reach === 'own' &&
      !lookup.things.some((thing) => things.includes(thing)) &&
      !token.clause.some((word) => is(word, 'versus', 'than') && !isUnspaced(word));
    return isOthers || (lookup.isForeign && has(leadOf(token, Infinity), '#price', 'be')) ? undefined : { fact };
  }
  const deliveries = world.facts.filter(({ delivery }) => delivery);
  if (/^delivery$/i.test(text)) return { fact: deliveries.findLast(({ key }) => key === 'delivery') ?? deliveries[0] };
  const [, end, field] = /^(lowest|highest) (.+)$/i.exec(text) ?? [];
  const first = end && factNamed(world.facts, field!);
  const facts = first && counterparts(first, peersOf(first.thing, world), world);
  const sign = /^h/i.test(`${end}`) ? 1 : -1;
  return facts ? rankingOf(winnersOf(facts, sign), sign, world) : undefined;
}

/** Fills `{{<field> of <id>}}`, `{{lowest <field>}}`, `{{highest <field>}}` and `{{delivery}}`. */
export function judgeReference(scene: Scene, token: Token): Finding | undefined {
  const { fact, ranking } = resolve(scene, token) ?? {};
  if (fact?.figure)
    scene.shown.push({ figure: fact.figure, facts: [fact], words: fact.words, token, sentence: scene.sentence });
  return {
    from: token,
    kind: 'reference',
    ...(fact && fact.value !== null ? { verdict: 'supported', fact, ranking } : UNSUPPORTED),
  };
}
