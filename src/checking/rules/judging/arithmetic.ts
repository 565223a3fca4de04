import { type Fact, type Thing } from '../evidence/things.js';
import { tokensIn } from '../reading/outline.js';
import { type Figure, has, is, isUnspaced, type Token } from '../reading/token.js';
import { amountOf, type Lookup } from './lookup.js';
import { peersOf } from './peers.js';
import { clauseAt, type Operand, type Scene } from './scene.js';

/** A result counts only where a figure that was made up would be reached less often than this. */
const MAX_CHANCE = 0.02;
const MAX_OPERANDS = 14;
const MAX_TRIES = 30_000;
/** Beside one of these, an amount may be worked out although the thing that is named has a price of its own. */
const WORKED_OUT = ['#total', '#difference', '#balance', '#is refunded', '#discount', '#is paid', '#deposit', '#tax'];

/** A way to reach a value. */
type Way = readonly [value: number, terms: readonly Operand[]];

const valueOf = ({ figure }: Operand): number => Math.abs(amountOf(figure));
const sumOf = (terms: readonly Operand[]): Way => [
  terms.reduce((sum, term) => sum + (isDeduction(term) ? -1 : 1) * valueOf(term), 0),
  terms,
];
const isDeduction = ({ words, figure }: Operand): boolean => figure.value < 0 || words.has('#discount');
const operandOf = (fact: Fact): Operand => ({ figure: fact.figure!, facts: [fact], words: fact.words });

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
function operandsFor(
  { scene, company }: Lookup,
  figure: Figure,
): { shown: Operand[]; all: Operand[]; lists: Operand[][] } {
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
    .slice(-4)
    .map(operandOf);
  const said = talk.said().filter((operand) => fits(operand.figure));
  const inner = lists.filter(({ length }) => length < 8).flat();
  const all = [
    ...shown.slice(-8).reverse(),
    ...users.slice(0, 2),
    ...worded,
    ...things.slice(0, 8).flatMap(figuresOf),
    ...said.filter(({ isDerived }) => isDerived).slice(0, 3),
    ...things.flatMap(figuresOf),
    ...said,
    ...shown,
    ...inner,
  ];
  const priced = things.flatMap((thing) => (thing.children.length ? [] : figuresOf(thing).slice(0, 1)));
  const named = priced.filter((operand, at) => priced.findIndex((other) => valueOf(other) === valueOf(operand)) === at);
  const own = named.filter(({ facts }) =>
    scene.tokens.some((token) => world.names.thingsOf(token).has(facts[0]!.thing)),
  );
  return {
    shown,
    lists: [...lists, named, own],
    all: all
      .filter(
        (operand, at) =>
          valueOf(operand) !== Math.abs(amountOf(figure)) &&
          all.findIndex((other) => valueOf(other) === valueOf(operand)) === at,
      )
      .slice(0, MAX_OPERANDS),
  };
}

/** The figures of the list or sentence just before a total: all of them, or the same one of each line. */
function* columnsOf(shown: readonly Operand[]): Generator<Operand[]> {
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

/** Tries each sum of `count` operands, each added or, with `signs`, taken away, until `visit` gives true. */
function someSum(
  operands: readonly Operand[],
  count: number,
  signs: readonly number[],
  visit: (value: number, terms: Operand[], hasMinus: boolean) => boolean,
): boolean {
  const terms: Operand[] = [];
  const add = (end: number, value: number, hasMinus: boolean): boolean => {
    if (terms.length === count) return visit(value, terms, hasMinus);
    for (let at = count - terms.length - 1; at < end; at++) {
      terms.push(operands[at]!);
      if (
        (terms.length > 1 ? signs : [1]).some((sign) =>
          add(at, value + sign * valueOf(operands[at]!), hasMinus || sign < 0),
        )
      )
        return true;
      terms.pop();
    }
    return false;
  };
  return add(operands.length, 0, false);
}

/** What a number of points or nights is worth, at a rate that one sentence of the evidence gives: "100 points = $1". */
function ratesFor({ tokens, before, world }: Scene): Way[] {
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

/** Whole numbers that an amount may be multiplied by: those that the reply or the user gave, and quantities. */
function countsFor({ tokens, before, talk, world }: Scene): number[] {
  const said = [tokens, ...before.slice(0, 8).map((sentence) => sentence.tokens), ...talk.asked().slice(0, 2)].flat();
  const counts = said.flatMap((token) =>
    is(token, 'all') && token.written === 'both'
      ? 2
      : token.figure && token.figure.dimension !== 'money'
        ? token.figure.value
        : [],
  );
  const known = (world.byDimension.get('') ?? []).filter(({ words, stock }) => words.has('#count') && !stock).slice(-4);
  return [...new Set([...counts, ...known.map(({ figure }) => figure!.value)])]
    .filter((count) => count > 1 && count < 100 && count % 1 === 0)
    .slice(0, 5);
}

/** The operands from which a figure follows by the arithmetic that its words describe. `isAnothers` says that
 * some thing has it as its own, so that a search would only find that thing again. */
export function derive(lookup: Lookup, figure: Figure, isAnothers: boolean): readonly Operand[] | undefined {
  const { scene, at, company } = lookup;
  const { tokens } = scene;
  const clause = [...clauseAt(tokens, at), ...tokensIn(scene.sentence.block.header)];
  const says = (...cues: string[]): boolean =>
    cues.some((cue) => company.get(cue)! >= (figure.dimension === 'money' ? 0.25 : 1.5));
  const sign = tokens[at - 1]?.text ?? '';
  const isDifference =
    says('#difference', '#discount') ||
    has(clause, 'more', 'less', 'comparative', 'than') ||
    (isUnspaced(tokens[at - 1]) && is(tokens[at - 1], 'low', 'high')) ||
    sign === '+' ||
    figure.value < 0 ||
    is(tokens[at + 1], 'under', 'over');
  const isPair =
    tokens.some((token, index) => index < at && is(token, 'and') && tokens[index + 1]?.type === 'name') &&
    !scene.shown.some(({ sentence }) => sentence === scene.sentence);
  const isTotal = says('#total') || has(clause, 'all') || isPair;
  const isEither =
    /^[=→]$/.test(sign) ||
    says('#balance', '#is refunded', '#is paid', 'charg', '#is returned') ||
    (isTotal && has(tokens, 'versus', 'if', 'may', '#is removed', '#is changed', '#discount'));
  const isShare = figure.dimension === '%';
  const percents = [
    ...scene.shown.map((operand) => operand.figure),
    ...tokens.flatMap((token) => token.figure ?? []),
    ...(says('#tax', '#deposit', '#discount', '#fee')
      ? (scene.world.byDimension.get('%') ?? []).filter((fact) => lookup.fit(fact) > 0).map((fact) => fact.figure!)
      : []),
  ]
    .filter(({ dimension }) => dimension === '%')
    .slice(-3);
  const hasCount = tokens.some(
    (token, index) => index !== at && token.figure && token.figure.dimension !== 'money' && !token.names,
  );
  const isOwnPrice =
    lookup.scope.naming?.reach === 'own' &&
    lookup.scope.facts.some((fact) => fact.figure?.dimension === figure.dimension && fact.thing.name) &&
    !lookup.says(...WORKED_OUT, 'charg') &&
    (lookup.says('#price') ||
      ![...company].some(([cue, weight]) => weight > 0.25 && /^#(total|difference|balance|is refunded)/.test(cue))) &&
    !/^[=→+]$/.test(sign) &&
    figure.value > 0 &&
    !has(clause, 'more', 'less', 'comparative', 'all') &&
    !company.has('#both') &&
    !isPair;
  if (!figure.dimension && lookup.says('#stock') && lookup.scope.facts.some(({ words }) => words.has('#stock'))) return;
  if ((lookup.bound === 'under' || lookup.bound === 'over') && !isTotal) return;
  const isAmount = figure.dimension === 'money' || (!figure.dimension && figure.step < 1);
  if (
    !isDifference &&
    !(isAmount ? isTotal || isEither || percents.length || hasCount : says('#total', '#balance') || sign === '=')
  )
    return;

  if (!scene.spend(20 * scene.world.facts.length)) return;
  const { shown, all, lists } = operandsFor(
    lookup,
    isShare ? (scene.shown.at(-1)?.figure ?? { ...figure, dimension: 'money' }) : figure,
  );
  const target = Math.abs(amountOf(figure));
  const slack =
    lookup.bound === 'about' || isShare
      ? Math.max(
          figure.step * figure.size,
          figure.step < 1 ? 0 : Math.min(target / 20, 10 ** /0*$/.exec(`${figure.value}`)![0].length / 2),
        ) * (isShare && !lookup.bound ? 0.5 : 1)
      : 0.0051 * figure.size;
  const hits = ([value]: Way | [number, ...unknown[]]): boolean => Math.abs(Math.abs(value) - target) <= slack;
  const near = all.slice(0, 4);
  // "330 g lighter than the Ridge" is the gap between one field of the two that are named.
  const than = tokens.findLastIndex(
    (token) => token.clause === tokens[at]!.clause && (is(token, 'than') || token.written.endsWith(' than')),
  );
  const rival = than < 0 ? undefined : tokens.slice(than).find(({ names }) => names);
  const thingsOf = (name: Token): Thing[] => [...scene.world.names.thingsOf(name)];
  const groups = rival
    ? [lookup.scope.things, thingsOf(rival)]
    : tokens
        .filter(({ type }) => type === 'name')
        .slice(0, 2)
        .map(thingsOf);
  const rest =
    groups.length === 1 && groups[0]![0]?.isProduct && !scene.shown.length
      ? peersOf(groups[0]![0], scene.world).filter((peer) => !groups[0]!.includes(peer))
      : [];
  const named = [...groups, ...(rest.length === 1 ? [rest] : [])].map((things) =>
    things
      .filter(({ isProduct }) => isProduct)
      .flatMap((thing) => scene.world.factsOf(thing))
      .filter(
        (fact) =>
          fact.figure &&
          !fact.isProse &&
          (isShare
            ? lookup.fit(fact) > 0
            : lookup.measures(figure, fact) && fact.figure.dimension === figure.dimension),
      ),
  );
  if (isDifference && !isTotal && named[0]?.length && named[1]?.length) {
    const gaps = named[0].flatMap((a) =>
      named[1]!
        .filter(({ field }) => field === a.field)
        .map((b): Way => [
          (amountOf(a.figure!) - amountOf(b.figure!)) * (isShare ? 100 / amountOf(b.figure!) : 1),
          [a, b].map(operandOf),
        ]),
    );
    return gaps.find(hits)?.[1];
  }
  if (isShare) {
    const ways = near.flatMap((a) =>
      near.flatMap((b): Way[] =>
        a === b
          ? []
          : [
              [(100 * (valueOf(a) - valueOf(b))) / valueOf(b), [a, b]],
              [(100 * valueOf(a)) / valueOf(b), [a, b]],
            ],
      ),
    );
    return ways.find(hits)?.[1];
  }

  const columns = [...columnsOf(shown)];
  const sums = [...columns, ...lists].filter(({ length }) => length > 1).map(sumOf);
  const bases = [
    ...near.map((operand): Way => [valueOf(operand), [operand]]),
    ...(isTotal || isEither ? sums.slice(0, 4) : []),
  ];
  const inSentence = new Set(tokens.map((token) => token.figure?.value));
  const plain: Way[] = [
    ...((isTotal || isEither) && !isOwnPrice
      ? sums
      : sums.filter(([, terms]) => terms.every(({ isDerived }) => isDerived))),
    ...countsFor(scene)
      .filter((count) => count !== figure.value)
      .filter((count) => isTotal || isEither || inSentence.has(count))
      .flatMap((count) =>
        bases.flatMap(([value, terms]): Way[] => [
          [value * count, terms],
          ...(has(tokens, 'per') ? [[value / count, terms] as const] : []),
        ]),
      ),
    ...percents.flatMap(({ value: percent }) =>
      bases.flatMap(([value, terms]) =>
        [percent, 100 - percent, 100 + percent].map((share): Way => [(value * share) / 100, terms]),
      ),
    ),
  ];
  const found = [...plain, ...(figure.dimension === 'money' ? ratesFor(scene) : [])].find(hits);
  if (found || isAnothers || isOwnPrice || (!isDifference && !isTotal && !isEither)) return found?.[1];

  // Among many figures almost any round number is some sum. So the search goes from few terms to many, and ends
  // when so many results have come near the figure that to hit it would prove nothing.
  const grain = Math.max(
    2 * slack,
    Math.round(target * 100) % 50 && Math.round(target * 100) % 100 < 95
      ? 0.01
      : figure.size * Math.min(1, figure.step * 100),
  );
  let room = Math.max((MAX_CHANCE * target) / grain, 3);
  const listed = columns[0] ?? [];
  const isList =
    isTotal &&
    !isEither &&
    !isDifference &&
    listed.length > 2 &&
    listed.every((term, index) => term.sentence !== listed[index + 1]?.sentence);
  let [tries, terms]: [number, Operand[] | undefined] = [0, undefined];
  const visit = (value: number, own: Operand[], hasMinus: boolean): boolean => {
    const isDescribed = hasMinus || isTotal || isEither || own.every(({ isDerived }) => isDerived);
    // The total of a list has all its lines.
    if (
      isDescribed &&
      hits([value]) &&
      !(isList && own.length < listed.length && own.every((term) => listed.includes(term)))
    )
      terms = own;
    const isPlain = own.length === 2 && shown.length < 6 && own.every((term) => shown.includes(term));
    if (isDescribed && !isPlain && Math.abs(Math.abs(value) - target) < target / 2) room--;
    return !!terms || room < 0 || ++tries > MAX_TRIES || !scene.spend(5);
  };
  [2, 3, 4, 5, 6, 7].some((count) => someSum(all, count, isDifference || isEither ? [1, -1] : [1], visit));
  return terms;
}
