/** What a figure may have been worked out from, the likeliest first. */
import { equationOf } from '../reading/equations.js';
import { addTo } from '../reading/lexicon.js';
import { amountOf, has, isName, leadOf, restOf } from '../reading/words.js';
import type { Fact, Figure, Thing, Token } from '../shapes.js';
import { type Lookup, sharesCurrency } from './lookup.js';
import { lineOf, type Operand } from './scene.js';

/** A value, and the figures that it is reached from. A discount is below nought. */
export type Way = readonly [value: number, terms: readonly Operand[]];

const operandOf = (fact: Fact): Operand => ({ figure: fact.figure!, facts: [fact], words: fact.words });
export const valueOf = ({ figure }: Operand): number => Math.abs(amountOf(figure));
export const isTotal = ({ words }: Pick<Operand, 'words'>): boolean => words.has('#total');

export function sumOf(terms: readonly Operand[]): Way {
  const signOf = ({ figure, words }: Operand): number => (figure.value < 0 || words.has('#discount') ? -1 : 1);
  return [terms.reduce((sum, term) => sum + signOf(term) * valueOf(term), 0), terms];
}

export const gapOf = (a: Operand, b: Operand): Way => [valueOf(a) - valueOf(b), [a, b]];

/** The lists that end at the last of some figures: all figures of their lines, or the first or last of each. */
export function* columnsOf(shown: readonly Operand[]): Generator<Operand[]> {
  const listOf = ({ sentence }: Operand): unknown => (sentence!.block.depth > 8 ? sentence!.block.parent : sentence);
  const plain = shown.filter((operand) => !operand.isDerived && !isTotal(operand));
  for (const kept of [shown, plain, shown.filter(({ isDerived }) => isDerived)]) {
    const lines = [...new Set(kept.map(lineOf))].map((line) => kept.filter((operand) => lineOf(operand) === line));
    for (let from = lines.length - 1; from >= 0; from--) {
      const [first, run] = [lines[from]![0]!, lines.slice(from)];
      if (from && listOf(lines[from - 1]![0]!) === listOf(first) && !isTotal(first)) continue;
      // A total is not added to the lines above it.
      for (const column of [run.flat(), run.map((line) => line[0]!), run.map((line) => line.at(-1)!)])
        if (column.every(isTotal) || !column.slice(1).some(isTotal)) yield column;
    }
  }
}

/** The things that the reply and the last calls name, those with an id first, and then those of the last results. */
function thingsInPlay({ scene: { world, sentence, before, after, talk } }: Lookup): Thing[] {
  const names = [sentence, ...before, ...after].flatMap(({ tokens }) => tokens.filter(isName)).slice(0, 60);
  const thingsOf = (tokens: Token[]): Thing[] => tokens.flatMap(({ things }) => [...things!].slice(-60).reverse());
  const ids = world.facts.filter(({ isArgument, figure }) => isArgument && figure?.code).slice(-8);
  const asked = ids.reverse().flatMap(({ figure }) => world.names.thingsOf(figure!.code));
  const results = world.sources.filter(({ call, things }) => call || things[0]?.name).slice(-12);
  return [
    ...new Set([
      ...thingsOf(names.filter(({ figure }) => figure)),
      ...asked,
      ...thingsOf([...names, ...(talk.asked()[0]?.filter(isName) ?? [])]),
      ...results.reverse().flatMap(({ things }) => (things[12] ? things[0]! : things)),
    ]),
  ].slice(0, 60);
}

const isCount = ({ words, stock, isProse }: Fact): boolean => words.has('#count') && !stock && !isProse;

/** "12.50" with no currency is an amount. */
export const dimensionOf = ({ dimension, step }: Figure): string => dimension || (step === 0.01 ? 'money' : '');

/** The amounts of the last things that were named, field by field: the legs of a trip, or the parts of a set. */
function bundlesOf(lookup: Lookup, isAmount: (fact: Fact) => boolean): Way[] {
  const { world, sentence, before } = lookup.scene;
  const amountsOf = ({ things, isPart }: Token): [unknown, Fact[]][] => {
    const facts = [...(things ?? [])].slice(-20).flatMap((thing) => world.factsOf(thing).filter(isAmount));
    const ids = [...new Set(facts.map(({ thing }) => (thing.children[1] ? undefined : (thing.id ?? thing.name))))];
    return ids.length === 1 && ids[0] && !isPart ? [[ids[0], facts]] : [];
  };
  const own = { tokens: sentence.block.row?.flatMap(({ tokens }) => tokens) ?? sentence.tokens };
  const lines = [own, ...before.slice(0, 12)].map(({ tokens }) => tokens.flatMap(amountsOf));
  // A bundle begins at a line that names several things, or at the start of a run of lines that name one each.
  const starts = lines.flatMap((line, at) => (line[1] || (line[0] && !lines[at + 1]?.[0]) ? at : []));
  return starts.slice(0, lines[0]![1] ? 1 : 3).flatMap((at) => {
    const [first, ...others] = new Map(lines.slice(0, at + 1).flat()).values();
    return first!
      .toSorted((a, b) => lookup.fit(b) - lookup.fit(a))
      .flatMap((fact) => {
        const column = [fact, ...others.map((facts) => facts.findLast(({ field }) => field === fact.field))];
        return column.every(Boolean) ? [sumOf((column as Fact[]).map(operandOf))] : [];
      });
  });
}

export interface Amounts {
  /** Those that the reply has shown before the place, and after it. */
  readonly shown: Operand[];
  readonly later: Operand[];
  /** Those of its own sentence or line, and of what that names. */
  readonly own: Operand[];
  /** The last few that it has shown and not yet worked with. */
  readonly open: Operand[];
  readonly others: Operand[];
  /** Whole lists, added up, and the gaps between two values of one field. */
  readonly sums: Way[];
  readonly bundles: Way[];
  readonly gaps: Way[];
}

/** The figures of a dimension. A tool's bare number may be an amount, unless it counts something or is small beside it. */
export function amountsFor(lookup: Lookup, figure: Figure, dimension: string): Amounts {
  const { scene, token } = lookup;
  const { world, talk, sentence } = scene;
  const target = Math.abs(amountOf(figure));
  const isAlike = ({ figure: other }: { figure?: Figure }): boolean =>
    !!other && dimensionOf(other) === dimension && sharesCurrency(figure, other);
  const isBare = ({ figure: other, words, isProse }: Fact): boolean =>
    dimension === 'money' &&
    other?.dimension === '' &&
    other.value > target / 4 &&
    !other.code &&
    !isProse &&
    !['#count', '#stock', '#discount'].some((cue) => words.has(cue));
  const known = world.facts.filter((fact) => !fact.isArgument && (isAlike(fact) || isBare(fact))).slice(-2000);
  const fields = known.filter(({ isProse }) => !isProse);
  const figuresOf = (thing: Thing): Operand[] => fields.filter((fact) => fact.thing === thing).map(operandOf);
  const shown = scene.shown.filter((own) => own.token!.start < token.start && isAlike(own)).slice(-30);
  const later = scene.shown.filter((own) => own.token!.start > token.start && isAlike(own)).slice(0, 12);
  const isBeside = (own: Operand): boolean =>
    sentence.block.kind === 'text' ? own.sentence === sentence : lineOf(own) === lineOf(scene);
  const things = thingsInPlay(lookup);
  scene.spend(5000 + 4 * world.facts.length + known.length * things.length);

  /** For each field, its values in some things. With `times`, each is there as often as the thing has a quantity. */
  const byField = (some: readonly Thing[], times?: (thing: Thing) => number): Operand[][] => {
    const columns = new Map<string, Operand[]>();
    for (const thing of some.slice(0, 200))
      for (const own of figuresOf(thing).filter(isAlike).slice(0, 3))
        for (let count = times?.(thing) ?? 1; count > 0; count--) addTo(columns, own.facts[0]!.field, own);
    return [...columns.values()];
  };
  const quantityOf = (thing: Thing): number => Math.min(world.factsOf(thing).find(isCount)?.figure?.value ?? 1, 99);
  // One thing may be in several results.
  const onceEach = (all: Operand[]): Operand[] => [...new Map(all.map((own) => [valueOf(own), own])).values()];
  const goods = things.filter(({ children }) => !children.length);
  const named = byField(goods.filter((thing) => token.sentence.some((word) => word.things?.has(thing)))).map(onceEach);
  const lists = things.flatMap(({ children }) =>
    [...new Set(children.map(({ list }) => list))].map((list) => children.filter((own) => own.list === list)),
  );

  const columns = [
    later.filter((own) => own.sentence === sentence),
    ...[...named, ...columnsOf(shown), ...columnsOf(later)],
    ...lists.flatMap((list) => [byField(list, quantityOf)[0] ?? [], ...byField(list).slice(0, dimension ? 1 : 3)]),
    onceEach(goods.flatMap((thing) => figuresOf(thing).find(isAlike) ?? [])),
  ];

  const isBudget = has(token.sentence, 'yours') || lookup.hints('#balance');
  const budgets = (isBudget ? talk.asked().flat() : [])
    .filter(isAlike)
    .slice(0, 2)
    .map((word): Operand => ({ figure: word.figure!, facts: [], words: new Set(), token: word }));
  const total = shown.findLast(isTotal);
  const former = [...world.replaced].find((fact) => fact.field === total?.facts[0]?.field && fact.figure);
  const worded = known.filter(
    (fact) => isAlike(fact) && [...fact.words].some((cue) => /^#(?!price)/.test(cue) && lookup.hints(cue)),
  );
  const said = talk.said().filter(isAlike);
  const own = [
    ...[...later, ...shown.toReversed()].filter(isBeside),
    ...(lookup.isNamed ? lookup.things.slice(-3).reverse().flatMap(figuresOf).slice(0, 4) : []),
  ];
  const isSpent = (one: Operand, at: number): boolean =>
    !!equationOf(one.token!)?.terms.includes(one.token!) ||
    shown.some(
      ({ isDerived, facts }, place) =>
        isDerived && (facts.length > one.facts.length || place > at) && one.facts.every((fact) => facts.includes(fact)),
    );
  const recent = [...own, ...shown.slice(-8).reverse()];
  const isLike = (a: Operand, b: Operand): boolean =>
    a !== b &&
    ((!!a.token && !!b.token && isBeside(a) && isBeside(b) && !own[2]?.token) ||
      (!a.isDerived && !b.isDerived && !!a.facts[0]?.field && a.facts[0].field === b.facts[0]?.field));
  return {
    shown,
    later,
    own,
    open: shown
      .filter((one, at) => !isSpent(one, at))
      .slice(-4)
      .reverse(),
    others: [
      ...shown.slice(-4).reverse(),
      ...shown.filter(isTotal).slice(-2),
      ...recent,
      ...later.slice(0, 3),
      ...budgets,
      // With any small amount, a wrong figure could be mended.
      ...[
        ...worded
          .slice(-40)
          .sort((a, b) => lookup.fit(b) - lookup.fit(a))
          .slice(0, 3)
          .map(operandOf),
        // A discount or a fee changes the last total that a tool gave, whether or not the reply repeats it.
        ...fields
          .filter((fact) => isTotal(fact) && fact.figure!.value)
          .slice(-1)
          .map(operandOf),
        ...things.slice(0, 8).flatMap(figuresOf),
        ...said.filter(({ isDerived }) => isDerived).slice(0, 3),
        ...[...things.flatMap(figuresOf), ...said],
        ...[...known.slice(-4), ...known.filter(({ isProse }) => isProse).slice(-6)].map(operandOf),
      ].filter((operand) => valueOf(operand) > target / 25 || operand.isDerived),
      ...shown,
    ].slice(0, 200),
    sums: columns.filter(({ length }) => length > 1).map(sumOf),
    bundles: bundlesOf(lookup, (fact) => isAlike(fact) && !fact.isProse && !fact.isArgument),
    gaps: [
      ...recent.slice(0, 3).flatMap((a) =>
        recent
          .filter((b) => isLike(a, b))
          .slice(0, 3)
          .map((b) => gapOf(a, b)),
      ),
      // A total is held against the user's budget, or against the total that it replaced.
      ...(total ? [...budgets, ...(former ? [operandOf(former)] : [])].map((other) => gapOf(total, other)) : []),
    ],
  };
}

/** What an amount may be multiplied by: the counts, measures and percentages of its own line, and then the others. */
export function factorsFor(lookup: Lookup, figure: Figure, mayDivide: boolean): [own: number[], others: number[]] {
  const { scene, token, naming, facts } = lookup;
  const { world, before, talk, sentence } = scene;
  const { row, header, parent } = sentence.block;
  // "2 left" is not how many are bought.
  const isStock = (word: Token): boolean => has([...leadOf(word, 2), ...restOf(word).slice(0, 2)], '#stock');
  const inWords = (tokens: readonly Token[] = []): (Figure | undefined)[] =>
    tokens.flatMap((word) =>
      word.word === 'both'
        ? { ...figure, dimension: '', value: 2 }
        : word.figure && word !== token && !word.things && !isStock(word)
          ? word.figure
          : [],
    );
  const inFacts = (all: readonly Fact[]): (Figure | undefined)[] =>
    all.flatMap((fact) => (fact.stock || fact.words.has('#rating') ? [] : fact.figure));
  const rates = world.facts.filter((fact) => fact.figure?.dimension === '%' && lookup.fit(fact) > 0);
  const recent = world.facts.filter((fact) => isCount(fact) || (fact.isArgument && !fact.figure?.code)).slice(-4);
  // A lone figure in the first column numbers its row.
  const cells = [...(row ?? []), header].flatMap((cell, at) => (at || cell?.tokens[1] ? (cell?.tokens ?? []) : []));
  const own = [
    // "The two come to" counts what is added up.
    ...inWords([...token.clause, ...token.sentence, ...cells].filter(({ prev }) => prev?.word !== 'the')),
    ...inFacts(naming?.reach === 'own' ? facts.filter((fact) => isCount(fact) || fact.words.has('#discount')) : []),
  ];
  const others = [
    ...inWords([...token.sentence, ...(parent?.tokens ?? [])]),
    ...inFacts([...rates.slice(-3), ...(naming?.reach === 'own' ? facts.filter(({ isProse }) => !isProse) : [])]),
    ...inWords([...before.slice(0, 8).map(({ tokens }) => tokens), ...talk.asked().slice(0, 3)].flat()),
    ...inFacts(recent),
  ];
  const factorsOf = (one?: Figure): number[] => {
    if (one?.dimension === '%') return [one.value, 100 - one.value, 100 + one.value].map((share) => share / 100);
    const isFactor =
      one &&
      !/money|id|date|clock/.test(dimensionOf(one)) &&
      one.value > 0 &&
      one.value !== 1 &&
      (one.step === 1 || one.dimension);
    return isFactor ? [one.value, ...(mayDivide ? [1 / one.value] : [])] : [];
  };
  // A month's amount is a year's twelfth.
  const isPeriodic = has([...token.sentence, ...cells], '#period');
  return [own.flatMap(factorsOf), [...others.flatMap(factorsOf), ...(isPeriodic ? [12, 1 / 12] : [])]];
}

/** Points as money, or money as points, at a rate that one sentence of the evidence gives: "100 points = $1". */
export function exchanges({ scene: { world, before }, token }: Lookup, { dimension }: Figure): Way[] {
  const from = dimension ? '' : 'money';
  const [worths, units] = [dimension, from].map((own) =>
    world
      .measuring(own)
      .filter(({ isProse }) => isProse)
      .slice(-40),
  );
  const given = [...token.sentence, ...(before[0]?.tokens ?? [])].filter(
    (own) => own.figure?.dimension === from && !own.things,
  );
  return worths!.flatMap((worth) => {
    const rates = units!
      .filter(({ context }) => context === worth.context)
      .map((unit) => worth.figure!.value / unit.figure!.value);
    return rates.flatMap((rate) => given.map(({ figure }): Way => [figure!.value * rate || NaN, [operandOf(worth)]]));
  });
}
