/** What a figure may have been worked out from. */
import { areKin, type Fact, type Thing } from '../evidence/things.js';
import { type Figure, has } from '../reading/token.js';
import { amountOf, type Lookup } from './lookup.js';
import type { Operand, Scene } from './scene.js';

const MAX_OPERANDS = 14;

/** A way to reach a value. */
export type Way = readonly [value: number, terms: readonly Operand[]];

export const valueOf = ({ figure }: Operand): number => Math.abs(amountOf(figure));
export const sumOf = (terms: readonly Operand[]): Way => [
  terms.reduce((sum, term) => sum + (isDeduction(term) ? -1 : 1) * valueOf(term), 0),
  terms,
];
const isDeduction = ({ words, figure }: Operand): boolean => figure.value < 0 || words.has('#discount');
export const operandOf = (fact: Fact): Operand => ({ figure: fact.figure!, facts: [fact], words: fact.words });

/** The things that the reply and the last calls name, the nearest first. A name for many variants names none of them. */
function thingsInPlay({ world, sentence, before, after }: Scene): Thing[] {
  const tokens = [sentence, ...before, ...after].flatMap((own) => own.tokens).filter(({ names }) => names);
  const asked = world.sources
    .filter(({ call }) => call)
    .slice(-3)
    .reverse()
    .flatMap(({ facts }) => facts.filter(({ isArgument, figure }) => isArgument && figure?.code));
  const named = tokens.map((token) => [...world.names.thingsOf(token)].reverse());
  const byId = named.filter((_, at) => tokens[at]!.figure);
  return [
    ...new Set([...byId.flat(), ...asked.flatMap(({ figure }) => world.names.withId(figure!.code!)), ...named.flat()]),
  ].slice(0, 60);
}

/** What a figure may have been worked out from, the likeliest first. */
export function operandsFor(
  lookup: Lookup,
  figure: Figure,
): Record<'shown' | 'near' | 'all', Operand[]> & { lists: Operand[][] } {
  const { scene, company } = lookup;
  const { world, talk } = scene;
  const dimension = figure.dimension || (figure.step < 1 ? 'money' : '');
  const fits = (other?: Figure): boolean =>
    other?.dimension === dimension &&
    !!other.value &&
    (!other.currencies ||
      !figure.currencies ||
      figure.currencies.split(' ').some((code) => other.currencies!.includes(code)));
  const figuresOf = (thing: Thing): Operand[] =>
    thing.facts
      .filter((fact) => fits(fact.figure) && !fact.isArgument && !fact.isProse && world.isLive(fact))
      .map(operandOf);
  const shown = scene.shown.filter((operand) => fits(operand.figure)).slice(-30);
  const things = thingsInPlay(scene);
  const lists = things
    .filter(({ children }) => children.length <= 200)
    .flatMap(({ children }) =>
      [...new Set(children.map(({ list }) => `${list}`))].map((list) =>
        children.filter((child) => `${child.list}` === list).flatMap((child) => figuresOf(child).slice(0, 1)),
      ),
    );
  const isUsers = has(scene.tokens, 'yours') || company.has('#balance');
  const users = isUsers
    ? talk
        .asked()
        .flat()
        .flatMap(({ figure }) => (fits(figure) ? { figure: figure!, facts: [], words: new Set<string>() } : []))
    : [];
  const worded = (world.byDimension.get(dimension) ?? [])
    .filter(
      ({ words, isArgument }) =>
        !isArgument && [...words].some((cue) => cue[0] === '#' && cue !== '#price' && company.has(cue)),
    )
    .slice(-40)
    .sort((a, b) => lookup.fit(a) - lookup.fit(b))
    .slice(-4)
    .map(operandOf);
  // A discount or a fee changes the last total that a tool gave, whether or not the reply repeats it.
  const isTotal = ({ words, isProse, figure, thing }: Fact): boolean =>
    words.has('#total') && !isProse && !!figure?.value && thing.facts.some((own) => fits(own.figure));
  const running = dimension === 'money' ? world.facts.filter(isTotal).slice(-1).map(operandOf) : [];
  const said = talk.said().filter((operand) => fits(operand.figure));
  // The amounts in a policy, such as that from which shipping is free.
  const terms = (world.byDimension.get(dimension) ?? [])
    .filter(({ isProse }) => isProse && company.has('#difference'))
    .slice(-4)
    .map(operandOf);
  const inner = lists.filter(({ length }) => length < 8).flat();
  const all = [
    ...shown.slice(-8).reverse(),
    ...users.slice(0, 2),
    ...worded,
    ...running,
    ...things.slice(0, 8).flatMap(figuresOf),
    ...said.filter(({ isDerived }) => isDerived).slice(0, 3),
    ...things.flatMap(figuresOf),
    ...said,
    ...shown,
    ...inner,
    ...terms,
  ];
  const priced = things.flatMap((thing) => (thing.children.length ? [] : figuresOf(thing).slice(0, 1)));
  const named = priced.filter((operand, at) => priced.findIndex((other) => valueOf(other) === valueOf(operand)) === at);
  const own = named.filter(({ facts }) =>
    scene.tokens.some((token) => world.names.thingsOf(token).has(facts[0]!.thing)),
  );
  const distinct = all.filter(
    (operand, at) =>
      valueOf(operand) !== Math.abs(amountOf(figure)) &&
      all.findIndex((other) => valueOf(other) === valueOf(operand)) === at,
  );
  return {
    shown,
    near: distinct.filter((operand, at) => at < 4 || running.some((total) => valueOf(total) === valueOf(operand))),
    all: distinct.slice(0, MAX_OPERANDS),
    lists: [...lists, named, own],
  };
}

/** The figures of the list or sentence just before a total: all of them, or the same one of each line. */
export function* columnsOf(shown: readonly Operand[]): Generator<Operand[]> {
  for (const kept of [
    shown,
    shown.filter(({ isDerived, words }) => !isDerived && !words.has('#total')),
    shown.filter(({ isDerived }) => isDerived),
  ]) {
    const lines = [...new Set(kept.map(({ sentence }) => sentence!.block.row ?? sentence!.block))].map((line) =>
      kept.filter(({ sentence }) => (sentence!.block.row ?? sentence!.block) === line),
    );
    const groupOf = (line?: Operand[]): unknown =>
      line && (line[0]!.sentence!.block.kind === 'text' ? line : line[0]!.sentence!.block.parent);
    for (let from = lines.length - 1; from >= 0; from--) {
      if (from && groupOf(lines[from - 1]) === groupOf(lines[from]) && !lines[from]![0]!.words.has('#total')) continue;
      const run = lines.slice(from);
      yield* [run.flat(), run.map((line) => line[0]!), run.map((line) => line.at(-1)!)];
    }
  }
}

/** What a number of points or nights is worth, at a rate that one sentence of the evidence gives: "100 points = $1". */
export function ratesFor({ tokens, before, world }: Scene): Way[] {
  const counts = [tokens, before[0]?.tokens ?? []]
    .flat()
    .filter(({ figure, names }) => figure?.dimension === '' && !names);
  const prose = (dimension: string): Fact[] =>
    (world.byDimension.get(dimension) ?? []).filter(({ isProse, figure }) => isProse && figure!.value).slice(-40);
  return prose('money').flatMap((worth) =>
    prose('')
      .filter(({ context }) => context === worth.context)
      .flatMap((unit) =>
        counts.map(({ figure }): Way => [
          (figure!.value * worth.figure!.value) / unit.figure!.value,
          [operandOf(worth)],
        ]),
      ),
  );
}

/** What the reply's own layout works out: the parts that follow in brackets, and what a total has beyond its lines. */
export function laidOut({ scene, at }: Lookup): Way[] {
  const { tokens, sentence } = scene;
  const amounts = scene.shown.filter(({ figure }) => figure.dimension === 'money');
  const end = tokens.findIndex(({ text }, index) => index > at && /[)）]/.test(text));
  const enclosed = /[(（]/.test(tokens[at + 1]?.text ?? '') ? tokens.slice(at, end) : [];
  const parts = amounts.filter(({ figure }) => enclosed.some((token) => token.figure === figure));
  const last = amounts.findLastIndex(({ words, isDerived }) => words.has('#total') && !isDerived);
  const lines = amounts
    .slice(0, Math.max(last, 0))
    .filter((line) => line.sentence !== sentence && !line.words.has('#total'));
  const rest: Way[] = lines.length ? [[valueOf(amounts[last]!) - sumOf(lines)[0], [amounts[last]!, ...lines]]] : [];
  return parts.length > 1 ? [sumOf(parts), ...rest] : rest;
}

/** The gaps between the amount shown last and the same field of its like, as between two variants' prices. */
export function gapsToKin({ shown, world }: Scene): Way[] {
  const last = shown.findLast(({ figure, isDerived }) => figure.dimension === 'money' && !isDerived);
  const fact = last?.facts[0];
  const kin = fact && world.byField.get(fact.field)!.filter(({ thing, figure }) => figure && areKin(thing, fact.thing));
  return (kin ?? [])
    .slice(-40)
    .map(operandOf)
    .map((other) => [valueOf(last!) - valueOf(other), [last!, other]]);
}

/** Whole numbers that an amount may be multiplied by: those that the reply or the user gave, and quantities. */
export function countsFor({ tokens, before, talk, world }: Scene): number[] {
  const said = [tokens, ...before.slice(0, 8).map((sentence) => sentence.tokens), ...talk.asked().slice(0, 2)];
  const counts = said.flatMap((words) =>
    words.flatMap(({ written, figure }, at) => {
      if (written === 'both') return 2;
      // "2 left" is not how many are bought.
      const isStock = has(words.slice(Math.max(at - 2, 0), at + 3), 'left', 'inStock', '#stock');
      return figure && figure.dimension !== 'money' && !isStock ? figure.value : [];
    }),
  );
  const known = (world.byDimension.get('') ?? []).filter(({ words, stock }) => words.has('#count') && !stock).slice(-4);
  return [...new Set([...counts, ...known.map(({ figure }) => figure!.value)])]
    .filter((count) => count > 1 && count < 100 && count % 1 === 0)
    .slice(0, 5);
}
