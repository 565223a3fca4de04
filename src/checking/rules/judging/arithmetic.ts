/** Figures that no result has, and that follow from supported ones by the arithmetic that their words describe. */
import { DAY_MS } from '../../../core/values/time.js';
import { dateOf } from '../reading/days.js';
import { amountOf, has, is, isName, isUnspaced, leadOf, restOf } from '../reading/words.js';
import type { Fact, Figure, Thing } from '../shapes.js';
import { type Lookup, sharesCurrency } from './lookup.js';
import type { Operand } from './scene.js';
import { areKin } from './scope.js';

/** A result counts only where a figure that was made up would be reached less often than this. */
const MAX_CHANCE = 0.02;
const MAX_TRIES = 30_000;
const MAX_OPERANDS = 16;

/** A value, and the figures that it is reached from. */
type Way = readonly [value: number, terms: readonly Operand[]];

const operandOf = (fact: Fact): Operand => ({ figure: fact.figure!, facts: [fact], words: fact.words });
const wayOf = (operand: Operand): Way => [Math.abs(amountOf(operand.figure)), [operand]];
const isDeduction = ({ figure, words }: Operand): boolean => figure.value < 0 || words.has('#discount');
const sumOf = (terms: readonly Operand[]): Way => [
  Math.abs(terms.reduce((sum, term) => sum + (isDeduction(term) ? -1 : 1) * wayOf(term)[0], 0)),
  terms,
];
const distinct = (ways: Way[]): Way[] =>
  ways.filter(([value], at) => value && ways.findIndex(([other]) => Math.abs(other - value) < 1e-6) === at);

/** The lists that end at the last of some figures: all figures of their lines, or the first or last of each. */
function* columnsOf(shown: readonly Operand[]): Generator<Operand[]> {
  const lineOf = ({ sentence }: Operand): unknown => sentence!.block.row ?? sentence!.block;
  const listOf = ({ sentence }: Operand): unknown =>
    sentence!.block.kind === 'text' ? sentence!.block : sentence!.block.parent;
  const plain = shown.filter(({ isDerived, words }) => !isDerived && !words.has('#total'));
  for (const kept of [shown, plain, shown.filter(({ isDerived }) => isDerived)]) {
    const lines = [...new Set(kept.map(lineOf))].map((line) => kept.filter((operand) => lineOf(operand) === line));
    for (let from = lines.length - 1; from >= 0; from--) {
      const [[first], run] = [lines[from]!, lines.slice(from)];
      if (from && listOf(lines[from - 1]![0]!) === listOf(first!) && !first!.words.has('#total')) continue;
      yield* [run.flat(), run.map((line) => line[0]!), run.map((line) => line.at(-1)!)];
    }
  }
}

/** The things that the reply and the last calls name, those with an id first. */
function thingsInPlay({ scene: { world, sentence, before, after } }: Lookup): Thing[] {
  const names = [sentence, ...before, ...after].flatMap(({ tokens }) => tokens.filter(isName));
  const [ids, others] = ['figure', 'name'].map((type) =>
    names.flatMap((name) => (name.type === type ? [...name.things!].reverse() : [])),
  );
  const asked = world.facts
    .filter(({ isArgument, figure }) => isArgument && figure?.code)
    .slice(-8)
    .reverse();
  return [
    ...new Set([...ids!, ...asked.flatMap(({ figure }) => world.names.thingsOf(figure!.code)), ...others!]),
  ].slice(0, 60);
}

/** What a figure may have been worked out from, the likeliest first: whole lists added up, and single figures. */
function operandsFor(lookup: Lookup, figure: Figure): { shown: Operand[]; sums: Way[]; single: Way[] } {
  const { scene, token, company } = lookup;
  const { world, talk } = scene;
  const isAlike = ({ figure: other }: { figure?: Figure }): boolean =>
    other?.dimension === figure.dimension && sharesCurrency(figure, other);
  const known = (world.byDimension.get(figure.dimension) ?? [])
    .filter((fact) => isAlike(fact) && !fact.isArgument)
    .slice(-2000);
  const figuresOf = (thing: Thing): Operand[] =>
    known.filter((fact) => fact.thing === thing && !fact.isProse).map(operandOf);
  const all = scene.shown.filter((operand) => isAlike(operand) && operand.token !== token);
  const [shown, later] = [
    all.filter((own) => own.token!.start < token.start).slice(-30),
    all.filter((own) => own.token!.start > token.start),
  ];
  const things = thingsInPlay(lookup);
  scene.spend(known.length * things.length);
  const lists = things.flatMap(({ children }) =>
    [...new Set(children.slice(0, 200).map(({ list }) => list))].map((list) =>
      children.slice(0, 200).flatMap((child) => (child.list === list ? figuresOf(child).slice(0, 1) : [])),
    ),
  );
  const priced = distinct(
    things.flatMap((thing) => (thing.children.length ? [] : figuresOf(thing).slice(0, 1))).map(wayOf),
  ).flatMap(([, terms]) => terms);
  const named = priced.filter(({ facts }) => token.sentence.some((word) => word.things?.has(facts[0]!.thing)));
  const users =
    has(token.sentence, 'yours') || lookup.hints('#balance') ? talk.asked().flat().filter(isAlike).slice(0, 2) : [];
  const worded = known
    .filter(({ words }) => [...words].some((cue) => /^#(?!price)/.test(cue) && company.has(cue)))
    .slice(-40);
  const said = talk.said().filter(isAlike);
  const single = [
    ...later.filter(({ sentence }) => sentence === scene.sentence),
    ...shown.slice(-4).reverse(),
    ...shown.filter(({ words }) => words.has('#total')).slice(-2),
    ...shown.slice(-8).reverse(),
    ...users.map(({ figure }): Operand => ({ figure: figure!, facts: [], words: new Set() })),
    ...worded
      .reverse()
      .sort((a, b) => lookup.fit(b) - lookup.fit(a))
      .slice(0, 3)
      .map(operandOf),
    // A discount or a fee changes the last total that a tool gave, whether or not the reply repeats it.
    ...known
      .filter(({ words, isProse, figure }) => words.has('#total') && !isProse && figure!.value)
      .slice(-1)
      .map(operandOf),
    ...things.slice(0, 8).flatMap(figuresOf),
    ...said.filter(({ isDerived }) => isDerived).slice(0, 3),
    ...things.flatMap(figuresOf),
    ...said,
    ...shown,
    ...lists.filter(({ length }) => length < 8).flat(),
    // The amounts in a policy, such as that from which shipping is free.
    ...known
      .filter(({ isProse }) => isProse && lookup.hints('#difference'))
      .slice(-4)
      .map(operandOf),
  ];
  const enclosed = later.filter(
    (operand) =>
      operand.token!.at < (restOf(token).find((word) => is(word, 'close'))?.at ?? 0) &&
      operand.sentence === scene.sentence,
  );
  const columns = [enclosed, ...columnsOf(shown), ...columnsOf(later.slice(0, 12)), ...lists, priced, named];
  const isOther = ([value]: Way): boolean => Math.abs(value - Math.abs(amountOf(figure))) > 1e-6;
  return {
    shown,
    sums: distinct(columns.filter(({ length }) => length > 1).map(sumOf)),
    single: distinct(single.map(wayOf)).filter(isOther),
  };
}

/** What an amount may be multiplied by: the counts and percentages that the reply, the user or a result gave. */
function factorsFor(lookup: Lookup, figure: Figure, isSum: boolean): number[] {
  const { scene, token } = lookup;
  const { world, before, talk, shown } = scene;
  const near = isSum ? [...before.slice(0, 8).flatMap(({ tokens }) => tokens), ...talk.asked().slice(0, 2).flat()] : [];
  // "2 left" is not how many are bought.
  const said = [...token.sentence, ...near].filter(
    (word) => word !== token && !word.things && !has([...leadOf(word, 2), ...restOf(word).slice(0, 2)], '#stock'),
  );
  const quantities = isSum ? world.facts.filter(({ words, stock }) => words.has('#count') && !stock).slice(-4) : [];
  const counts = [...said, ...quantities]
    .map((own) =>
      'word' in own && own.word === 'both'
        ? 2
        : own.figure?.currencies || own.figure?.dimension === '%'
          ? 0
          : (own.figure?.value ?? 0),
    )
    .filter((count) => count > 1 && count < 100 && count % 1 === 0);
  const isRated = lookup.hints('#tax', '#deposit', '#discount', '#fee');
  const rates = world.byDimension
    .get('%')
    ?.filter(
      (fact) =>
        (isRated && lookup.fit(fact) > 0) ||
        (fact.words.has('#discount') && lookup.naming?.reach === 'own' && lookup.facts.includes(fact)),
    );
  const percents = [...(rates ?? []), ...shown, ...token.sentence].flatMap((own) =>
    own.figure?.dimension === '%' && own.figure !== figure ? own.figure.value / 100 : [],
  );
  return [
    ...[...new Set(counts)]
      .slice(0, 4)
      .flatMap((count) => (has(token.sentence, 'per', 'each') || is(token.prev, 'times') ? [count, 1 / count] : count)),
    ...[...new Set(percents)].slice(-3).flatMap((share) => [share, 1 - share, 1 + share]),
  ];
}

/** Points as money, or money as points, at a rate that one sentence of the evidence gives: "100 points = $1". */
function exchanges({ scene: { world, before }, token }: Lookup, { dimension }: Figure): Way[] {
  const from = dimension ? '' : 'money';
  const prose = (own: string): Fact[] =>
    (world.byDimension.get(own) ?? []).filter(({ isProse, figure }) => isProse && figure!.value).slice(-40);
  const given = [...token.sentence, ...(before[0]?.tokens ?? [])].filter(
    ({ figure, things }) => figure?.dimension === from && !things,
  );
  return prose(dimension).flatMap((worth) =>
    prose(from)
      .filter(({ context }) => context === worth.context)
      .flatMap((unit) =>
        given.map(({ figure }): Way => [
          (figure!.value * worth.figure!.value) / unit.figure!.value,
          [operandOf(worth)],
        ]),
      ),
  );
}

/** Each sum of `count` more operands, which are added or, with a sign of -1, taken away. */
function* combine(
  ways: readonly Way[],
  count: number,
  signs: readonly number[],
  end = ways.length,
): Generator<[...Way, boolean]> {
  for (let at = count - 1; at < end; at++) {
    const [value, terms] = ways[at]!;
    if (count === 1) yield [value, terms, false];
    else
      for (const [rest, others, hasMinus] of combine(ways, count - 1, signs, at))
        for (const sign of signs) yield [rest + sign * value, [...others, ...terms], hasMinus || sign < 0];
  }
}

/** Whether a figure is the time between two dates or times nearby, or one of them plus or minus a length of time. */
export function isInterval({ scene: { world, before, sentence }, facts, token }: Lookup, figure: Figure): boolean {
  const isNights = /^(night|[晚夜泊])$/.test(`${token.next?.key}`);
  const own = isNights ? { ...figure, dimension: 's', size: DAY_MS / 1000 } : figure;
  const words = [sentence, ...before.slice(0, 6)].flatMap(({ tokens }) => tokens);
  const near = [...words.filter((word) => word !== token), ...facts.filter(({ isProse }) => !isProse)].flatMap(
    ({ figure }) => figure ?? [],
  );
  const secondsOf = (one: Figure): number =>
    one.day ? Date.parse(dateOf(one.day, world.today) ?? '') / 1000 : amountOf(one);
  const valuesOf = (dimension: string, count: number): number[] =>
    [...new Set(near.filter((one) => one.dimension === dimension).map(secondsOf))].slice(0, count);
  const isDays = own.day || (own.dimension === 's' && own.size * 1000 >= DAY_MS);
  const instants = isDays ? valuesOf('date', 6) : valuesOf('clock', 4);
  const isOn = (time: number, times: number[]): boolean =>
    times.some((other) => Math.abs(isDays ? other - time : (other - time) % (DAY_MS / 1000)) < 1);
  if (own.dimension === 's')
    return (
      own.value > 0 &&
      instants.some((start) =>
        isOn(
          start + secondsOf(own),
          instants.filter((end) => end !== start),
        ),
      )
    );
  const lengths = [...valuesOf('s', 3), ...(isDays && has(token.sentence, 'next') ? [DAY_MS / 1000] : [])];
  return (
    /^(date|clock)$/.test(own.dimension) &&
    instants.some((start) => lengths.some((length) => isOn(start + length, [secondsOf(own)])))
  );
}

/**
 * The figures from which one follows. Among many figures almost any round number is some sum. So the search goes from
 * the plainest ways to the longest, and ends when so many results have come near that to hit it would prove nothing.
 */
export function derive(lookup: Lookup, figure: Figure): readonly Operand[] | undefined {
  const { scene, token, bound } = lookup;
  const { prev, next, sentence } = token;
  const { dimension, step, size } = figure;
  const clause = [...token.clause, ...(scene.sentence.block.header?.tokens ?? [])];
  const isMoney = dimension === 'money' || (!dimension && step < 1);
  const hints = (...cues: string[]): boolean => cues.some((cue) => lookup.company.get(cue)! >= (isMoney ? 0 : 1));
  const isCompared =
    prev?.text === '+' ||
    figure.value < 0 ||
    is(next, 'under', 'over') ||
    has(clause, 'more', 'less', 'comparative', 'than') ||
    (isUnspaced(prev) && is(prev, 'low', 'high'));
  const isOfSeveral =
    has(clause, 'all') ||
    (leadOf(token, Infinity).some(
      (word) => (is(word, 'and') && word.next!.type === 'name') || (word.text === '+' && word.next!.things),
    ) &&
      scene.shown.at(-1)?.sentence !== scene.sentence);
  const isTotal = hints('#total') || isOfSeveral;
  const isGap =
    isCompared || hints('#difference', '#discount') || (prev?.word === 'by' && has(sentence, 'under', 'over'));
  // A balance, a refund, or what something is brought to may be a sum or a difference.
  const isEither =
    is(prev, 'equals') ||
    is(next, 'equals') ||
    (prev?.word === 'to' && isMoney && !prev.prev?.figure) ||
    hints('#balance', '#is refunded', '#is paid', '#is returned', 'charg') ||
    (isTotal && has(sentence, 'versus', 'if', 'may', '#is removed', '#is changed', '#discount'));
  // The figure of what is named is not worked out, unless the words say so.
  const isWorkedOut =
    isCompared ||
    isOfSeveral ||
    is(prev, 'equals') ||
    lookup.says('#is refunded', '#is paid', '#deposit', '#tax', '#fee', 'charg') ||
    ['#total', '#difference', '#balance', '#discount'].some(
      (cue) => lookup.company.get(cue)! > (lookup.says('#price') ? 1.9 : 0.25),
    );
  const isOwn =
    !isWorkedOut &&
    lookup.naming?.reach === 'own' &&
    lookup.facts.some((fact) => fact.figure?.dimension === dimension && fact.thing.name);
  if (
    (!dimension && lookup.says('#stock') && lookup.facts.some(({ stock }) => stock)) ||
    ((bound === 'under' || bound === 'over') && !isTotal)
  )
    return;

  const target = Math.abs(amountOf(figure));
  const rounding = step < 1 ? 0 : Math.min(target / 20, 10 ** /0*$/.exec(`${figure.value}`)![0].length / 2);
  const slack = bound === 'about' ? Math.max(step * size, rounding) : dimension === '%' ? step / 2 : 0.0051 * size;
  // A figure does not follow from itself, nor from one that is added and taken away again.
  const isSound = (terms: Way[1]): boolean =>
    terms.length < 3 ||
    (new Set(terms.map(({ figure }) => figure)).size === terms.length &&
      terms.every(
        (term) => wayOf(term)[0] !== target || terms.every((other) => other === term || !other.figure.value),
      ));
  const reach = (ways: Way[]): Way[1] | undefined =>
    ways.find(([value, terms]) => Math.abs(Math.abs(value) - target) <= slack && isSound(terms))?.[1];
  const like = dimension === '%' ? (scene.shown.at(-1)?.figure.dimension ?? 'money') : isMoney ? 'money' : dimension;
  const factors = isMoney || isTotal || isEither ? factorsFor(lookup, figure, isTotal || is(prev, 'equals')) : [];
  const exchanged = isMoney || !dimension ? reach(exchanges(lookup, figure)) : undefined;
  if (exchanged || !(isTotal || isGap || isEither || isMoney)) return exchanged;

  const { shown, sums, single } = operandsFor(lookup, { ...figure, dimension: like });
  const near = single.slice(0, 5);
  if (dimension === '%')
    return reach(
      near.flatMap(([a, first]) =>
        near.flatMap(([b, second]) =>
          [0, 100].map((less): Way => [a === b ? NaN : (100 * a) / b - less, [...first, ...second]]),
        ),
      ),
    );
  const isSum = (isTotal || isEither) && !isOwn;
  const isLaidOut = ([, terms]: Way): boolean =>
    terms.every((term) => term.isDerived || (is(next, 'open') && (term.token?.start ?? 0) > token.start));
  // What a total has beyond its lines is the line that is missing.
  const bill = scene.shown.filter(
    (own) =>
      own.figure.dimension === like &&
      own.token !== token &&
      own.sentence!.block.parent === scene.sentence.block.parent,
  );
  const total = bill.findLast(({ words, isDerived }) => words.has('#total') && !isDerived);
  const lines = bill.filter(({ words, token }) => !words.has('#total') && token!.start < (total?.token!.start ?? 0));
  // An odd number of cents is seldom hit by chance.
  const cents = Math.round(target * 100) % 100;
  const isOdd = cents % 50 > 0 && cents < 95;
  const last = shown.findLast(({ isDerived }) => !isDerived)?.facts[0];
  const kin =
    isGap && isOdd && last
      ? scene.world.byField.get(last.field)?.filter((fact) => fact.figure && areKin(fact.thing, last.thing))
      : [];
  const plain = reach([
    ...sums.filter((way) => isSum || isLaidOut(way)),
    ...(lines.length && !isOwn && total!.token!.start > token.start
      ? [[wayOf(total!)[0] - sumOf(lines)[0], [total!, ...lines]] as Way]
      : []),
    ...factors.flatMap((factor) =>
      [...near, ...(isSum ? sums.slice(0, 3) : [])].map(([value, terms]): Way => [value * factor, terms]),
    ),
    ...(kin ?? [])
      .slice(-40)
      .map((fact): Way => [amountOf(last!.figure!) - amountOf(fact.figure!), [last!, fact].map(operandOf)]),
  ]);
  // Where some thing has this very amount, a search would only find that thing again.
  const isAnothers =
    !isCompared &&
    scene.world.byDimension
      .get(dimension)
      ?.some((fact) => (fact.thing.name || step < 1) && amountOf(fact.figure!) === target);
  if (plain || isOwn || (isAnothers && step < 1) || !(isTotal || isGap || isEither)) return plain;

  // The total of a list has all its lines.
  const [list = []] = columnsOf(shown);
  const isList =
    !isGap && !isEither && list.length > 2 && list.every((term, at) => term.sentence !== list[at + 1]?.sentence);
  const ways = distinct([...single.slice(0, MAX_OPERANDS - 4), ...sums.slice(0, 4), ...single]).slice(0, MAX_OPERANDS);
  const grain = Math.max(2 * slack, isOdd ? 0.01 : size * Math.min(1, step * 100));
  let [room, tries] = [isAnothers ? 0 : Math.max((MAX_CHANCE * target) / grain, 3), 0];
  for (let count = 2; count < 7; count++) {
    for (const [value, terms, hasMinus] of combine(ways, count, isGap || isEither ? [1, -1] : [1])) {
      if (room < 0 || ++tries > MAX_TRIES) return;
      scene.spend(10);
      if (!hasMinus && !isSum && !terms.every(({ isDerived }) => isDerived)) continue;
      if (reach([[value, terms]]) && !(isList && terms.every((term) => list.includes(term)))) return terms;
      const isObvious = terms.length === 2 && terms.every((term) => shown.slice(-5).includes(term));
      if (Math.abs(Math.abs(value) - target) < target / 2 && !isObvious) room--;
    }
  }
}
