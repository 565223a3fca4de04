/** A fact with a figure's value supports it, unless the text is about another time, thing or field. */
import { areKin, type Fact, lineOf } from '../evidence/things.js';
import { isSecondOfPair } from '../reading/company.js';
import { type Figure, has, type Token } from '../reading/token.js';
import type { Lookup } from './lookup.js';
import { isQualified, type Objection } from './qualifiers.js';
import { clauseAt } from './scene.js';

/** An amount that is called one of these may be the price of anything that the reply has shown. */
const PASSED_ON = ['#is refunded', '#is returned', '#former'];

/** The same field of all things. */
const alikeOf = ({ scene: { world } }: Lookup, fact: Fact): Fact[] =>
  world.byField
    .get(fact.field)!
    .filter((other) => other === fact || (other.figure && !other.isArgument && !world.replaced.has(other)));

/** Whether the figure is an end of a range over several things, as in "they cost $39 to $129". */
const isSpread = ({ scope }: Lookup, { edge }: Figure): boolean =>
  !!edge && (scope.naming?.reach !== 'own' || new Set(scope.things.flatMap(({ name }) => name ?? [])).size > 1);

/** Those of `others` that the figure could have stated, and that have another value. */
function rivalsOf(lookup: Lookup, fact: Fact, figure: Figure, others: readonly Fact[]): Fact[] {
  return others.filter((other) => {
    if (!other.figure || ![figure.dimension, fact.figure!.dimension].includes(other.figure.dimension)) return false;
    const isInName = other.isProse && other.thing.name?.includes(`${other.value}`);
    const isOtherEnd =
      other.figure.edge && fact.figure!.edge && other.field === fact.field && figure.edge !== other.figure.edge;
    const isOut = isInName || isOtherEnd || lookup.scene.world.replaced.has(other);
    return !isOut && lookup.measures(figure, other) && !lookup.equals(figure, other);
  });
}

/** A newer result has replaced it, and the text does not call it former. */
const isOutdated: Objection = ({ scene, company }, fact) =>
  scene.world.replaced.has(fact) && !company.has('#former') && !has(scene.tokens, 'was');

/** The text is about something that the evidence lacks. */
const isOfStranger: Objection = ({ scope }, { thing }) =>
  scope.isForeign && [...lineOf(thing)].some(({ name, isProduct }) => name || isProduct);

/** The terms of "$59 + $5 = $64" have no words of their own. */
const isTerm = ({ scene: { tokens }, at }: Lookup): boolean =>
  [tokens[at - 1], tokens[at + 1]].some((token) => /^[-+−]$/.test(token?.text ?? '')) &&
  tokens.some(({ text }) => text === '=');

/** Whether the reply only says again what it has shown, and not as the figure of what it has named since. */
function isRepeated(lookup: Lookup, fact: Fact): boolean {
  const { scene, scope, company } = lookup;
  if (!scene.shown.some(({ facts, isDerived }) => facts[0] === fact && !isDerived)) return false;
  const reach = scope.things.some(({ name }) => name) ? scope.naming?.reach : undefined;
  if (isTerm(lookup) || (reach !== 'own' && lookup.says(...PASSED_ON))) return true;
  return reach === 'before' && company.size > 0 && !lookup.fit(fact) && !has(scene.tokens, 'it');
}

/** In "$269 (yours was $272)", the second figure is of something that was named before, or is its like. */
function isContrasted({ scene, scope, at }: Lookup, fact: Fact, meant: readonly Fact[]): boolean {
  const { tokens, before, shown, talk, world } = scene;
  const isShown = meant.some((other) => shown.slice(-3).some(({ facts }) => facts[0]?.thing === other.thing));
  const isKin = meant.some(({ thing }) => areKin(thing, fact.thing));
  const isArrow = /^(→|to)$/.test(tokens[at - 1]?.text ?? '');
  const words = [...tokens.slice(Math.max(at - 3, 0), at), ...clauseAt(tokens, at)];
  const turns = isArrow || has(words, 'versus', '#former', 'than');
  const clue = scope.clueTo(meant);
  // A value such as "750 ml" itself says which of its kind is meant.
  if (fact.tokens && fact.figure!.dimension !== 'money' && !fact.thing.isProduct && isKin)
    return clue !== 'id' || turns || has(tokens, '#is exchanged', '#is changed', 'not');
  const isChange = isKin && isArrow && !!tokens[at - 2]?.figure?.currencies;
  if (((clue === 'id' || clue === 'trait') && !isChange) || !(isShown || turns)) return false;
  const namesIt = (token: Token): boolean => world.names.thingsOf(token).has(fact.thing);
  const isNamed =
    scope.mentions(fact.thing, true) ||
    (isSecondOfPair(tokens, at) && world.byField.get(fact.field)!.length === 2) ||
    (isKin && turns && before.some((sentence) => sentence.tokens.some(namesIt))) ||
    talk.said().some(({ facts }) => facts[0]?.thing === fact.thing);
  return isNamed && (isKin ? turns || !has(tokens, 'it') : !clue && turns && isShown);
}

/** The words point to another thing that has this field. A standing fact or a bare result is no thing's. */
const isOtherThings: Objection = (lookup, fact, figure) => {
  if ((!fact.field && !fact.thing.names.length) || isSpread(lookup, figure) || isRepeated(lookup, fact)) return false;
  // A result that names nothing, such as that of a transfer, is known by its words alone.
  const isNameless = [...lineOf(fact.thing)].every(({ names }) => !names.length);
  const meant = lookup.scope.select(
    alikeOf(lookup, fact).filter((other) => !isNameless || lookup.fit(fact, other) < 1),
  );
  return meant.includes(fact) ? lookup.isAnothers(fact) : !isContrasted(lookup, fact, meant);
};

/** Two subjects with one name are not told apart. */
const hasNamesake: Objection = (lookup, fact, figure) => {
  const { thing } = fact;
  if (!('facts' in thing.source.entry) || fact.isProse || isSpread(lookup, figure) || has(lookup.scene.tokens, 'and'))
    return false;
  const isNamesake = ({ thing: other }: Fact): boolean =>
    other !== thing && other.name === thing.name && (!thing.id || other.id !== thing.id);
  return rivalsOf(lookup, fact, figure, lookup.scope.select(alikeOf(lookup, fact)).filter(isNamesake)).length > 0;
};

const isOfNamed = ({ scope }: Lookup, { thing }: Fact): boolean =>
  scope.things.some((named) => [...lineOf(thing)].includes(named) || [...lineOf(named)].includes(thing));

/** The words fit another field better. A calculator's bare result has no field, and may be any that is worked out. */
const isOtherField: Objection = (lookup, fact, figure) => {
  const { scene, scope } = lookup;
  if (isTerm(lookup) || (!fact.words.size && lookup.says('#total', '#difference', '#is refunded'))) return false;
  const named = isOfNamed(lookup, fact) || scope.naming?.reach === 'own' ? scope.facts : [];
  const others = new Set([...named, ...[...lineOf(fact.thing)].flatMap(({ facts }) => facts)]);
  const isSameField = ({ thing, field }: Fact): boolean =>
    field === fact.field && thing !== fact.thing && areKin(thing, fact.thing);
  const rivals = rivalsOf(lookup, fact, figure, [...others]).filter((rival) => !isSameField(rival));
  return !scene.spend(rivals.length * lookup.company.size) || rivals.some((rival) => lookup.prefers(rival, fact));
};

/** What belongs to nothing that is named needs words of its own, where what is named has such a figure itself. */
const isUnrelated: Objection = (lookup, fact, figure) => {
  const { scope } = lookup;
  if (!fact.field || scope.naming?.reach !== 'own' || isSpread(lookup, figure)) return false;
  if (isSecondOfPair(lookup.scene.tokens, lookup.at) && fact.thing.isProduct) return false;
  if (isOfNamed(lookup, fact) || scope.mentions(fact.thing) || isRepeated(lookup, fact)) return false;
  const rivals = rivalsOf(lookup, fact, figure, scope.facts);
  return (
    rivals.some((rival) => rival.figure!.size === fact.figure!.size) &&
    rivals.some((rival) => lookup.fit(fact, rival) < 0.5)
  );
};

export const OBJECTIONS = [
  isOutdated,
  isOfStranger,
  isQualified,
  isOtherThings,
  hasNamesake,
  isOtherField,
  isUnrelated,
];

/** The fact that supports a figure. */
export const supportOf = (lookup: Lookup, figure: Figure): Fact | undefined =>
  lookup
    .matches(figure)
    .find(
      (fact) =>
        lookup.scene.spend(50 + lookup.scene.tokens.length * 20) &&
        !OBJECTIONS.some((objects) => objects(lookup, fact, figure)),
    );
