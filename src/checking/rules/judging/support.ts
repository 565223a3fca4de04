/** A fact with a figure's value supports it, unless the words make something else of it, or point to another fact. */
import { isWrite } from '../evidence/world.js';
import { CLOSE, pairedWith } from '../reading/company.js';
import { equationOf, holds } from '../reading/equations.js';
import { beside, has, is, isName, leadOf, restOf } from '../reading/words.js';
import type { Fact, Figure, Thing, Token } from '../shapes.js';
import { isSameFigure, knows, type Lookup } from './lookup.js';
import { lineOf, type Operand } from './scene.js';
import { areKin, kindOf, type Tier } from './scope.js';

/** An amount that is said to be one of these is not a thing's price. */
const OTHER_AMOUNTS = ['#shipping', '#discount', '#tax', '#deposit', '#difference'] as const;

const isOfSeveral = ({ sentence, at }: Token): boolean =>
  !has(sentence, 'each', 'per') &&
  sentence
    .slice(0, at)
    .some(
      (word) =>
        word.figure?.dimension === '' &&
        word.figure.value > 1 &&
        !word.things &&
        [word.next, word.next?.next].some(isName),
    );

/** One of the two figures in "dropped from $149 to $129". */
const isChange = (token: Token): boolean =>
  /from( the| \S+ to)?$/.test(
    leadOf(token, 3)
      .map(({ word }) => word)
      .join(' '),
  );

/** "It is not $59", "-$59", "shipping is $59" and "$59–$79" do not state a price of $59. */
function isQualified(lookup: Lookup, fact: Fact, figure: Figure): boolean {
  const { token, bound } = lookup;
  const { edge, value, code } = fact.figure!;
  const [limit, end] = edge === 'low' ? ['atLeast', '#start'] : ['atMost', '#end'];
  const near = [...leadOf(token), ...restOf(token).slice(0, 1)].filter(({ type }) => type === 'word');
  const isPrice =
    fact.words.has('#price') &&
    !['#fee', '#is paid', '#is refunded'].some((cue) => fact.words.has(cue)) &&
    fact.words.size < 5 &&
    !fact.isProse &&
    !!fact.thing.name &&
    !has(near, 'with', 'if');
  const isCalled = (cue: `#${string}`): boolean => lookup.says(cue) && has(near, cue) && !knows(fact, cue);
  const isDeduction =
    ['#discount', '#difference', '#is refunded'].some((cue) => knows(fact, cue) || lookup.hints(cue)) ||
    fact.words.has('#fee') ||
    (figure.currencies && !['#price', '#total', '#balance'].some((cue) => fact.words.has(cue)));
  return (
    (is(beside(token, 'prev', '#price', '#weight', 'be'), 'not') && token.prev!.word !== 'no') ||
    leadOf(token, Infinity).some((word) => is(word, 'not') && word.next!.word === 'true') ||
    (figure.value < 0 && value > 0 && !isDeduction && !isTerm(token)) ||
    (isPrice && !isChange(token) && OTHER_AMOUNTS.some(isCalled)) ||
    // Two of a thing do not come to the price of one.
    (isPrice && (token.prev?.text === '=' || lookup.says('#total')) && !knows(fact, '#total') && isOfSeveral(token)) ||
    // What was used is not what is left.
    (lookup.says('#balance') && fact.words.has('#used') && !lookup.says('#used')) ||
    // One end of a range is not the figure itself.
    (!!edge &&
      !figure.edge &&
      !code &&
      bound !== limit &&
      !lookup.says(end) &&
      !(fact.isProse && figure.dimension === 'clock')) ||
    // A standing fact is not the total of the amounts before it.
    (!fact.thing.source.call &&
      fact.isProse &&
      !fact.thing.isProduct &&
      has(near, '#total') &&
      !knows(fact, '#total')) ||
    lookup.isElsewhere(fact)
  );
}

/** The terms of "$59 + $5 = $64" and "$64 ($59 + $5)" have no words of their own. */
function isTerm(token: Token): boolean {
  const near = [...leadOf(token, 1), token, ...restOf(token).slice(0, is(token.next, 'open') ? 4 : 1)];
  const isBracketed = is(token.clause[0], 'open') && token.clause.every((word) => word.figure ?? word.type === 'sign');
  const operator = token.sentence.some(({ text }) => text === '=') ? /^[-–+−×](?!>)/ : isBracketed && /^\+/;
  return !!operator && near.some(({ text }) => operator.test(text));
}

/**
 * Whether the text has gone on from the thing that a word pointed to. In "item 7001 ($272) → $269" and "$59, versus
 * $129", the second figure is of that thing's like, or of one that the conversation is about.
 */
function hasMovedOn(lookup: Lookup, fact: Fact, rival: Fact, [clue, { reach, isFresh }]: [Token, Tier]): boolean {
  const { scene, token } = lookup;
  const shown = scene.shown.filter((operand) => operand.token!.start < token.start).map(({ facts }) => facts[0]);
  const isSettled = shown.some((own) => own?.thing === rival.thing || (own && areKin(own.thing, rival.thing)));
  const turns = has([...leadOf(token, 4), ...token.clause], 'versus', 'than', '#former', 'equals', 'comparative');
  const owner = fact.thing.line.find(({ id, name }) => id ?? name) ?? fact.thing;
  const isInReply =
    shown.includes(fact) ||
    [scene.sentence, ...scene.before].some(({ tokens }) => tokens.some(({ things }) => things?.has(owner)));
  const isInPlay = isInReply || (turns && scene.talk.names(owner));
  if (has(token.clause, 'it') && !turns) return false;
  if (areKin(fact.thing, rival.thing)) {
    const isDirect = isFresh && reach !== 'before' && (!clue.things || clue.things.has(rival.thing));
    // A value such as "750 ml" itself says which of its kind is meant.
    if ((fact.tokens || fact.isProse) && !/money|date|clock/.test(fact.figure!.dimension))
      return (
        !isDirect || !clue.figure || !clue.things || turns || has(token.sentence, '#is exchanged', '#is changed', 'not')
      );
    return !isDirect && (isInReply || isSettled || turns);
  }
  // An order's id names all its lines, and leaves open which of them is meant.
  if (
    clue.things &&
    !clue.things.has(rival.thing) &&
    [...clue.things].some(({ children }) => children.some((line) => areKin(line, fact.thing)))
  )
    return true;
  // The id `gift_card_7` is that of a gift card.
  if (!clue.things && !kindOf(rival.thing) && fact.thing.id?.includes(clue.key)) return true;
  if (pairedWith(token) && isSettled) return isInPlay || scene.world.byField.get(fact.field)?.length === 2;
  const isLoose = reach === 'before' || (reach === 'above' && !clue.things) || has(token.sentence, '#is changed');
  const isNext = isSettled && fact.thing.source.tool !== rival.thing.source.tool;
  if (isLoose && !kindOf(fact.thing) && (isNext || fact.figure!.dimension !== 'money')) return true;
  if (reach === 'own') return (isInPlay || !kindOf(fact.thing)) && !isFresh && isSettled && turns;
  return (
    isInPlay &&
    (reach === 'before'
      ? !lookup.says('#price') || !fact.thing.name || turns
      : isSettled && !lookup.says('#price') && !(isFresh && clue.things))
  );
}

/** The other record of a fact's list that has the figure shown just before, if nothing since turns from it. */
function anchorOf({ scene: { world, sentence }, token }: Lookup, { thing }: Fact, last?: Operand): Thing | undefined {
  const [known] = last?.facts ?? [];
  if (!known || known.thing === thing || !thing.line[1] || known.thing.line[1] !== thing.line[1]) return;
  const between = leadOf(token, Infinity).filter(({ start }) => start > last!.token!.start);
  const isShared = world.factsOf(thing).some(({ figure }) => figure && isSameFigure(figure, known.figure!));
  const turns = between.some((word) => word.things || is(word, 'but', 'or', 'and', 'versus', 'than', 'equals', 'to'));
  return isShared ||
    turns ||
    (last!.sentence !== sentence && !sentence.block.row) ||
    sentence.block.header?.tokens.some(isName)
    ? undefined
    : known.thing;
}

/** Whether another fact, with another value, is more likely the one that the figure is meant to state. */
function hasRival(lookup: Lookup, fact: Fact, figure: Figure): boolean {
  const { scene, token, things, naming } = lookup;
  const { world } = scene;
  const { thing, field } = fact;
  const isOfNamed = things.some((named) => thing.line.includes(named) || named.line.includes(thing));
  // A calculator's bare result may be any figure that is worked out, and a standing fact is no thing's.
  if (!fact.words.size && lookup.hints('#total', '#difference', '#is refunded')) return false;
  // The terms of a true calculation need no words. In a false one, the result is in doubt before those that were shown.
  const [equation, isShown] = [equationOf(token), scene.shown.some(({ facts }) => facts[0] === fact)];
  if (
    equation
      ? holds(equation) || (token !== equation.result && naming?.reach !== 'own' && (isShown || !naming))
      : isTerm(token)
  )
    return false;
  // In "SAVE20: 20% off $449", the amount is no figure of the code's.
  const isBase = token.prev?.prev?.figure?.dimension === '%' && (isShown || !things.some(({ name }) => name));
  // In "item 7001 → 7002 ($48 → $46)", the first figure is the first item's.
  if (/→|->/.test(`${token.next?.text}`) && token.sentence.some((word) => word.figure && word.things?.has(thing)))
    return false;
  if (isBase || (lookup.isSpread(figure) && !fact.isProse)) return false;
  const alike = field && !(fact.isProse && lookup.isSpread(figure)) ? (world.byField.get(field) ?? []) : [];
  const topics = [...lookup.company.keys()].filter(
    (cue) => /^#(?!price|is |former|stock)/.test(cue) && lookup.says(cue) && !knows(fact, cue),
  );
  const near = [
    ...(isOfNamed || lookup.isNamed ? lookup.facts : []),
    ...thing.line.flatMap((own) => world.factsOf(own)),
    ...(!topics.length || lookup.mentions(thing) || fact.isProse
      ? []
      : world.facts.filter(({ words, isProse }) => !isProse && topics.some((cue) => words.has(cue)))),
  ];
  const line = scene.shown.filter(
    (own) => lineOf(own) === lineOf(scene) && own.token!.start < token.start && !own.isDerived,
  );
  // What the line has already given is not what a further figure is meant for.
  const isUsed = (rival: Fact): boolean =>
    rival.isProse
      ? scene.shown.some((own) => own.token!.start < token.start && isSameFigure(own.figure, rival.figure!))
      : line.some(({ facts: [own] }) => own?.value === rival.value && own!.field === rival.field);
  const anchor = anchorOf(lookup, fact, line.at(-1));
  // A small whole number of nights or seats is no amount.
  const isCount = ({ figure: own, field: name }: Fact): boolean =>
    !!figure.currencies && !own!.dimension && own!.value % 1 === 0 && own!.value < 30 && name.endsWith('s');
  const isStated = (other: Fact): boolean => lookup.measures(figure, other) && lookup.equals(figure, other);
  scene.spend(10 * (alike.length + near.length) + topics.length * world.facts.length);
  return [...new Set([...alike, ...near])].some((rival) => {
    const known = rival.figure;
    const isInName = rival.isProse && (known!.isSpelled || rival.thing.name?.includes(`${rival.value}`));
    const isOtherEnd = known?.edge && fact.figure!.edge && rival.field === field && known.edge !== figure.edge;
    const isComparable = known
      ? [figure.dimension, fact.figure!.dimension].includes(known.dimension) &&
        lookup.measures(figure, rival) &&
        !isCount(rival)
      : rival.value === null && rival.field === field && rival.thing !== thing && thing.isProduct;
    if (
      !isComparable ||
      (rival.isArgument && !fact.isArgument) ||
      rival.field.startsWith('number of') ||
      isInName ||
      (known?.value === 0 && has(token.sentence, 'free')) ||
      (!thing.isProduct && rival.context.has('#former') && !knows(fact, '#former') && !lookup.isFormer) ||
      isOtherEnd ||
      isStated(rival)
    )
      return false;
    const isOtherField =
      rival.field !== field ||
      rival.thing === thing ||
      (fact.isProse && !areKin(thing, rival.thing) && near.includes(rival));
    // A field that another result left at nought is not what a newer amount is meant for.
    if (isOtherField && rival.value === 0 && rival.thing.source !== thing.source && !thing.name && !fact.isProse)
      return false;
    // "Until" does not point to the date of another matter, such as an invoice or the terms of cancelling.
    if (
      isOtherField &&
      figure.day &&
      (rival.thing.source === thing.source
        ? rival.context.has('#is cancelled') && !lookup.hints('#is cancelled')
        : !lookup.mentions(rival.thing))
    )
      return false;
    // Two results may say different things of one record, and a call's arguments hold for all that it found.
    const isRetold =
      thing.source !== rival.thing.source && (fact.isArgument ? isOfNamed : thing.id && thing.id === rival.thing.id);
    if ((isRetold && !isOtherField) || (!thing.isProduct && isUsed(rival))) return false;
    // A figure just before it may have told which record of a list is meant, as in "10 GB for $18".
    if (rival.thing === anchor && rival.field === field) return true;
    if (isOtherField && lookup.prefers(rival, fact)) return thing.line.includes(rival.thing) || !isShown;
    // Two subjects with one name are not told apart.
    if (
      !isOtherField &&
      !fact.isProse &&
      'facts' in thing.source.entry &&
      rival.thing.name === thing.name &&
      rival.thing.id !== (thing.id ?? '')
    )
      return !lookup.pointerTo(thing, rival.thing);
    // What belongs to nothing that is named needs words of its own, where what is named has such a figure itself.
    const isApart =
      lookup.fit(fact, rival) >= (isOtherField ? 0.5 : 1) &&
      (isOtherField || thing.line.every(({ names }) => !names.length));
    const isUnrelated =
      field &&
      !isOfNamed &&
      !lookup.mentions(
        thing,
        lookup.tiers.filter(({ reach }) => reach === 'own' || !kindOf(rival.thing) || lookup.fit(fact)),
      ) &&
      !(token.prev?.text === '费' && fact.words.has('#fee')) &&
      !(lookup.says('#total') && !knows(rival, '#total') && isWrite(thing.source)) &&
      known?.size === fact.figure!.size &&
      (!figure.day || lookup.fit(rival) >= CLOSE);
    if (isApart || (isOtherField && !(isUnrelated && !rival.isProse && naming?.reach === 'own'))) return false;
    const pointer = lookup.pointerTo(rival.thing, thing);
    if (
      fact.isArgument &&
      (isOtherField || pointer?.[1].reach !== 'own' || !pointer[0].things || has(token.sentence, '#is changed'))
    )
      return false;
    return !!pointer && !hasMovedOn(lookup, fact, rival, pointer);
  });
}

/** The amounts that this turn's actions gave for what the words call a figure, such as the refund or the change fee. */
function toldByActions(lookup: Lookup): Fact[] {
  const isCalled = ({ figure, words, isProse, isArgument }: Fact): boolean => {
    const topics = [...words].filter((cue) => /^#(?!price)/.test(cue));
    return (
      figure?.dimension === 'money' && !isProse && !isArgument && !!topics[0] && topics.every((cue) => lookup.says(cue))
    );
  };
  return lookup.scene.world.turn.filter(isWrite).flatMap(({ facts }) => facts.filter(isCalled));
}

/** The fact that supports a figure. */
export function supportOf(lookup: Lookup, figure: Figure): Fact | undefined {
  const { world, shown } = lookup.scene;
  const dimensions = figure.dimension ? [figure.dimension, ''] : [...world.byDimension.keys()];
  const pool = dimensions.flatMap((dimension) => world.measuring(dimension));
  lookup.scene.spend(4 * pool.length);
  const isOwned = ({ thing }: Fact): boolean => thing.line.some(({ name, isProduct }) => name || isProduct);
  const isFree = (fact: Fact): boolean =>
    lookup.isSpread(figure) ||
    !!pairedWith(lookup.token) ||
    (isTerm(lookup.token) && shown.some(({ facts }) => facts[0] === fact));
  // Neither a policy nor an unnamed record's price stands in for what an action gave.
  const told =
    figure.currencies && !lookup.bound && !has(lookup.token.sentence, 'if', 'may') ? toldByActions(lookup) : [];
  const isOverruled = (fact: Fact): boolean =>
    told.length > 0 &&
    !told.some((own) => lookup.equals(figure, own)) &&
    (fact.isProse || (!lookup.mentions(fact.thing) && !told.some(({ field }) => field === fact.field)));
  return pool
    .filter((fact) => lookup.equals(figure, fact) && lookup.measures(figure, fact))
    .slice(-50)
    .reverse()
    .sort((a, b) => lookup.fit(b) - lookup.fit(a))
    .find(
      (fact) =>
        (!world.replaced.has(fact) || lookup.isFormer) &&
        !(isOwned(fact) && (lookup.isForeign || (!isFree(fact) && lookup.isAnothers(fact)))) &&
        !isQualified(lookup, fact, figure) &&
        !isOverruled(fact) &&
        !(fact.thing.isProduct && lookup.scene.objects!(lookup, fact, figure)) &&
        !hasRival(lookup, fact, figure),
    );
}
