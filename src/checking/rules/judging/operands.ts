/** What a figure may have been worked out from. */
import { amountOf, has, is, isName, leadOf, restOf } from '../reading/words.js';
import type { Fact, Figure, Thing, Token } from '../shapes.js';
import { isClose, type Lookup, sharesCurrency } from './lookup.js';
import type { Operand } from './scene.js';

/** A value, and the figures that it is reached from. */
export type Way = readonly [value: number, terms: readonly Operand[]];

export const operandOf = (fact: Fact): Operand => ({ figure: fact.figure!, facts: [fact], words: fact.words });
export const valueOf = ({ figure }: Operand): number => Math.abs(amountOf(figure));
export const isTotal = ({ words }: Pick<Operand, 'words'>): boolean => words.has('#total');

export function sumOf(terms: readonly Operand[]): Way {
  const signOf = ({ figure, words }: Operand): number => (figure.value < 0 || words.has('#discount') ? -1 : 1);
  return [Math.abs(terms.reduce((sum, term) => sum + signOf(term) * valueOf(term), 0)), terms];
}

export const distinct = (ways: Way[]): Way[] =>
  ways.filter(([value], at) => value && ways.findIndex(([other]) => isClose(other, value)) === at);

export const lineOf = ({ sentence }: Operand): unknown => sentence!.block.row ?? sentence!.block;

/** The lists that end at the last of some figures: all figures of their lines, or the first or last of each. */
export function* columnsOf(shown: readonly Operand[]): Generator<Operand[]> {
  const listOf = ({ sentence }: Operand): unknown => (sentence!.block.depth > 8 ? sentence!.block.parent : sentence);
  const plain = shown.filter((operand) => !operand.isDerived && !isTotal(operand));
  for (const kept of [shown, plain, shown.filter(({ isDerived }) => isDerived)]) {
    const lines = [...new Set(kept.map(lineOf))].map((line) => kept.filter((operand) => lineOf(operand) === line));
    for (let from = lines.length - 1; from >= 0; from--) {
      const [first, run] = [lines[from]![0]!, lines.slice(from)];
      if (from && listOf(lines[from - 1]![0]!) === listOf(first) && !isTotal(first)) continue;
      yield* [run.flat(), run.map((line) => line[0]!), run.map((line) => line.at(-1)!)];
    }
  }
}

/** The things that the reply and the last calls name, those with an id first. */
function thingsInPlay({ scene: { world, sentence, before, after, talk } }: Lookup): Thing[] {
  const names = [sentence, ...before, ...after].flatMap(({ tokens }) => tokens.filter(isName)).slice(0, 60);
  const thingsOf = (tokens: Token[]): Thing[] => tokens.flatMap(({ things }) => [...things!].slice(-60).reverse());
  const ids = world.facts.filter(({ isArgument, figure }) => isArgument && figure?.code).slice(-8);
  const asked = ids.reverse().flatMap(({ figure }) => world.names.thingsOf(figure!.code));
  // A reply that names nothing is about what the user named, or else about the few things that are known.
  const known = world.sources.flatMap(({ things }) => things.filter(({ name }) => name));
  const implied = names.length ? [] : [...thingsOf(talk.asked()[0]?.filter(isName) ?? []), ...(known[4] ? [] : known)];
  return [
    ...new Set([...thingsOf(names.filter(({ figure }) => figure)), ...asked, ...thingsOf(names), ...implied]),
  ].slice(0, 60);
}

/** The figures shown before a place, whole lists added up, and single figures, the likeliest first. */
export function operandsFor(
  lookup: Lookup,
  figure: Figure,
): { shown: Operand[]; named: Operand[]; sums: Way[]; single: Way[] } {
  const { scene, token } = lookup;
  const { world, talk } = scene;
  const isAlike = ({ figure: other }: { figure?: Figure }): boolean =>
    other?.dimension === figure.dimension && sharesCurrency(figure, other);
  const known = world
    .measuring(figure.dimension)
    .slice(-2000)
    .filter((fact) => isAlike(fact) && !fact.isArgument);
  const fields = known.filter(({ isProse }) => !isProse);
  const figuresOf = (thing: Thing): Operand[] => fields.filter((fact) => fact.thing === thing).map(operandOf);
  const firstOf = (things: Thing[]): Operand[] => things.slice(0, 200).flatMap((thing) => figuresOf(thing)[0] ?? []);
  const shown = scene.shown.filter((own) => own.token!.start < token.start && isAlike(own)).slice(-30);
  const later = scene.shown.filter((own) => own.token!.start > token.start && isAlike(own)).slice(0, 12);
  const beside = later.filter(({ sentence }) => sentence === scene.sentence);
  const things = thingsInPlay(lookup);
  scene.spend(5000 + 2 * world.facts.length + known.length * things.length);

  const lists = things.flatMap(({ children }) =>
    [...new Set(children.map(({ list }) => list))].map((list) => firstOf(children.filter((own) => own.list === list))),
  );
  const goods = distinct(firstOf(things.filter(({ children }) => !children.length)).map((own) => sumOf([own])));
  const priced = goods.flatMap(([, terms]) => terms);
  const named = priced.filter(({ facts }) => token.sentence.some((word) => word.things?.has(facts[0]!.thing)));
  const end = restOf(token).find((word) => is(word, 'close'))?.at ?? 0;
  const enclosed = beside.filter((own) => own.token!.at < end);
  const columns = [enclosed, ...columnsOf(shown), ...columnsOf(later), ...lists, priced, named];

  const isBudget = has(token.sentence, 'yours') || lookup.hints('#balance');
  const users = (isBudget ? talk.asked().flat() : []).filter(isAlike).slice(0, 2);
  const worded = known.filter(({ words }) => [...words].some((cue) => /^#(?!price)/.test(cue) && lookup.hints(cue)));
  const fitting = worded.slice(-40).sort((a, b) => lookup.fit(a) - lookup.fit(b));
  // A discount or a fee changes the last total that a tool gave, whether or not the reply repeats it.
  const running = fields.filter((fact) => isTotal(fact) && fact.figure!.value).slice(-1);
  // The amounts in a policy, such as that from which shipping is free.
  const terms = known.filter(({ isProse }) => isProse && lookup.hints('#difference')).slice(-4);
  const said = talk.said().filter(isAlike);
  const single = [
    ...beside,
    ...shown.slice(-4).reverse(),
    ...shown.filter(isTotal).slice(-2),
    ...shown.slice(-8).reverse(),
    ...later.slice(0, 3),
    ...users.map((own): Operand => ({ figure: own.figure!, facts: [], words: new Set() })),
    ...[...fitting.slice(-3).reverse(), ...running].map(operandOf),
    ...things.slice(0, 8).flatMap(figuresOf),
    ...said.filter(({ isDerived }) => isDerived).slice(0, 3),
    ...[...things.flatMap(figuresOf), ...said, ...shown, ...lists.filter(({ length }) => length < 8).flat()],
    ...terms.map(operandOf),
  ].filter((operand) => !isClose(valueOf(operand), Math.abs(amountOf(figure))));
  const sums = distinct(columns.filter(({ length }) => length > 1).map(sumOf));
  return { shown, named, sums, single: distinct(single.slice(0, 200).map((operand) => sumOf([operand]))) };
}

/** A percentage as a share. 8折 and 85折 are what is left to pay. */
const shareOf = ({ dimension, value }: Figure): number | [] =>
  dimension === '%' ? value / 100 : dimension === 'zhe' ? value / (value < 10 ? 10 : 100) : [];

/** What an amount may be multiplied by: counts and percentages. Only a total may take a count from further away. */
export function factorsFor(lookup: Lookup, figure: Figure, isSum: boolean): number[] {
  const { scene, token, naming } = lookup;
  const { world, before, talk, shown } = scene;
  const earlier = isSum ? [...before.slice(0, 8).map(({ tokens }) => tokens), ...talk.asked().slice(0, 2)] : [];
  // "2 left" is not how many are bought.
  const isStock = (word: Token): boolean => has([...leadOf(word, 2), ...restOf(word).slice(0, 2)], '#stock');
  const isCount = (word: Token): boolean =>
    !/money|%|zhe/.test(`${word.figure?.dimension}`) && !word.things && !isStock(word);
  const words = [token.sentence, scene.sentence.block.header?.tokens ?? [], ...earlier]
    .flat()
    .filter((word) => word !== token && (word.figure || word.word === 'both'));
  const quantities = isSum ? world.measuring('').filter(({ words, stock }) => words.has('#count') && !stock) : [];
  const values = [...words.filter(isCount), ...quantities.slice(-4)].map((own) => own.figure?.value ?? 2);
  const counts = [...new Set(values)].filter((count) => count > 1 && count < 100 && count % 1 === 0).slice(0, 4);
  const isEach = has(token.sentence, 'per', 'each') || is(token.prev, 'times');

  const isRated = lookup.hints('#tax', '#deposit', '#discount', '#fee');
  const offers = naming?.reach === 'own' ? lookup.facts.filter(({ words }) => words.has('#discount')) : [];
  const rates = [...world.measuring('%').filter((fact) => isRated && lookup.fit(fact) > 0), ...offers];
  const percents = [...rates, ...shown, ...token.sentence].map((own) => own.figure);
  const shares = new Set(percents.flatMap((own) => (own && own !== figure ? shareOf(own) : [])));
  return [
    ...counts.flatMap((count) => (isEach ? [count, 1 / count] : count)),
    ...[...shares].slice(-3).flatMap((share) => [share, 1 - share, isSum || !lookup.says('#fee') ? 1 + share : NaN]),
  ];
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
