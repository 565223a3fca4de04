/** Figures that no result has, and that follow from supported ones by the arithmetic that their words describe. */
import { equationOf, holds } from '../reading/equations.js';
import { amountOf, beside, has, is, isName, isSupposed, isUnspaced, leadOf } from '../reading/words.js';
import type { Fact, Figure, Token } from '../shapes.js';
import type { Lookup } from './lookup.js';
import { amountsFor, columnsOf, exchanges, factorsFor, gapOf, isTotal, sumOf, valueOf, type Way } from './operands.js';
import { lineOf, type Operand } from './scene.js';
import { fits } from './scope.js';
import { search } from './search.js';

/** The arithmetic that the words around a figure describe. A balance or a refund may be either a sum or a gap. */
type Wording = Record<'isSum' | 'isGap' | 'isEither' | 'isCompared' | 'isShared' | 'isOwn', boolean>;

function wordingOf(lookup: Lookup, dimension: string): Wording {
  const { scene, token, company, naming } = lookup;
  const { prev, next, sentence } = token;
  const header = scene.sentence.block.header?.tokens ?? [];
  const clause = [...token.clause, ...header];
  const hints = (...cues: string[]): boolean =>
    cues.some((cue) => company.get(cue)! >= (dimension === 'money' ? 0 : 1));
  const isSigned =
    prev?.text === '+' ||
    /^[-−]/.test(token.text) ||
    (isUnspaced(prev) && has(leadOf(token).slice(prev!.text.endsWith('了') ? -3 : -1), 'low', 'high'));
  const isCompared = isSigned || is(next, 'under', 'over') || has(clause, 'more', 'less', 'comparative', 'than');
  const joinsNames = (word: Token): boolean => (is(word, 'and') || word.text === '+') && !!word.next!.things;
  const isFirst = scene.shown.at(-1)?.sentence !== scene.sentence;
  const isOfSeveral =
    has(clause, 'all') ||
    (isFirst && leadOf(token, Infinity).some(joinsNames)) ||
    !!naming?.clues.some((word) => word.things && /^[+→]$/.test(`${word.next?.text}`) && word.next!.next?.things);
  const isSum = hints('#total') || isOfSeveral;
  const isChanged = isSum && has(sentence, 'versus', 'if', 'may', '#is removed', '#is changed', '#discount');
  // The figure of what is named is not worked out, unless the words say so or the line has given it already.
  const isCalled = (cue: string): boolean => company.get(cue)! > (lookup.says('#price') ? 1.9 : 0.25);
  const isWorkedOut =
    ['#total', '#difference', '#balance', '#discount', '#outcome'].some(isCalled) ||
    lookup.says('#is refunded', '#is paid', '#deposit', '#tax', '#fee', 'charg');
  const isGiven = ({ thing }: Fact): boolean =>
    scene.shown.some(
      (own) => own.facts[0]?.thing === thing && own.figure.dimension === dimension && lineOf(own) === lineOf(scene),
    );
  const hasOwn =
    naming?.reach === 'own' &&
    lookup.facts.some(
      (fact) =>
        fact.figure?.dimension === dimension &&
        (fact.thing.name ||
          fact.words.has('#balance') ||
          (fact.thing.line[1] && lookup.things.includes(fact.thing) && lookup.says('#price'))) &&
        (lookup.fit(fact) > 1 || !isGiven(fact)),
    );
  return {
    isSum,
    isCompared,
    isShared: has(clause, 'per', 'each') || is(prev, 'times') || /^an?$/.test(`${next?.word}`),
    isGap: isCompared || hints('#difference', '#discount') || prev?.word === 'by',
    isEither:
      has([prev!, next!], 'equals') ||
      isChanged ||
      hints('#balance') ||
      (lookup.says('#price') && naming?.reach !== 'own' && has([...leadOf(token, 6), ...clause], 'versus')) ||
      (dimension === 'money' && hints('#outcome', '#is refunded', '#is paid', '#is returned', 'charg')),
    isOwn: hasOwn && !((isWorkedOut && !prev?.things) || isCompared || isOfSeveral || is(prev, 'equals')),
  };
}

/** What a total has beyond the lines above it is the line that is missing. */
function missingLine({ scene: { shown, sentence }, token }: Lookup): Way[] {
  const bill = shown.filter((own) => own.figure.currencies && own.sentence!.block.parent === sentence.block.parent);
  const at = bill.findLastIndex((own) => isTotal(own) && !own.isDerived && own.token!.start > token.start);
  const lines = bill.slice(0, Math.max(at, 0)).filter((own) => !isTotal(own));
  return lines.length ? [[valueOf(bill[at]!) - sumOf(lines)[0], [bill[at]!, ...lines]]] : [];
}

/** How far a result may be from a figure: half a cent, or what "about", a share and a measure are rounded to. */
function slackOf({ value, step, size, dimension }: Figure, isRounded: boolean): number {
  const rounding = step < 1 ? 0 : Math.min(value / 20, 10 ** /0*$/.exec(`${value}`)![0].length / 2);
  const isExact = dimension === 'money' ? size === 1 : step === 1 && dimension !== '%';
  return size * (isRounded ? Math.max(step, rounding) : isExact ? 0.0051 : step / 2);
}

/** The totals, balances or refunds that the words call for, of about a value, which the reply has not shown. */
const toldNear = (lookup: Lookup, dimension: string, target: number): Fact[] =>
  lookup
    .about(
      ({ figure, words, isProse, isArgument }) =>
        figure?.dimension === dimension &&
        !isProse &&
        !isArgument &&
        ['#total', '#balance', '#is refunded'].some((cue) => words.has(cue) && lookup.says(cue)),
    )
    .filter(({ figure, thing }) => {
      const value = Math.abs(amountOf(figure!));
      const isGiven = lookup.scene.shown.some((own) => valueOf(own) === value && own.token!.start < lookup.token.start);
      return (
        !isGiven &&
        (Math.abs(value - target) < target / 3 ||
          (!!value && lookup.naming?.reach === 'own' && lookup.mentions(thing, [lookup.naming])))
      );
    });

const isShare = ({ dimension }: Figure): boolean => dimension === '%';

/** The figures from which one follows. */
export function derive(lookup: Lookup, figure: Figure): readonly Operand[] | undefined {
  const { scene, token, bound } = lookup;
  const dimension = figure.dimension || (figure.step < 1 ? 'money' : '');
  const { isSum, isGap, isEither, isCompared, isShared, isOwn } = wordingOf(lookup, dimension);
  const [target, slack] = [Math.abs(amountOf(figure)), slackOf(figure, bound === 'about')];
  const isStock = !dimension && lookup.says('#stock') && lookup.facts.some(({ stock }) => stock);
  // A record's own rate, such as its `apy`, is not worked out.
  const isRate =
    isShare(figure) && lookup.facts.some((own) => own.figure?.dimension === '' && own.words.has(`${token.next?.key}`));
  if (
    isRate ||
    (isStock && !isSum) ||
    is(beside(token, 'prev', '#price', '#weight'), 'not') ||
    (bound && bound !== 'about' && (isSupposed(token) || (!isSum && !bound.startsWith('at'))))
  )
    return;
  const reach = (ways: Way[]): Way[1] | undefined =>
    ways.find(([value]) => Math.abs(Math.abs(value) - target) <= slack)?.[1];
  const equation = equationOf(token);
  const parts = equation ? [equation.result, ...equation.terms] : [];
  const written = scene.shown.filter((own) => own.token !== token && parts.includes(own.token!));
  if (written.length === equation?.terms.length) return holds(equation) ? written : undefined;
  const exchanged = /^(money|)$/.test(dimension) ? reach(exchanges(lookup, figure)) : undefined;
  const isDescribed = !isOwn && (isSum || isGap || isEither || isShare(figure));
  if (exchanged || !(isDescribed || dimension === 'money')) return exchanged;

  const base = isShare(figure) ? scene.shown.findLast((own) => !isShare(own.figure))?.figure.dimension : dimension;
  const { shown, later, own, open, others, sums, bundles, gaps } = amountsFor(lookup, figure, base ?? 'money');
  if (isStock) return reach(sums);
  // No difference is that between equal amounts, or between things that are called the same.
  const pair = shown.slice(-2);
  const isSame = pair[1]
    ? valueOf(pair[0]!) === valueOf(pair[1])
    : scene.before.slice(0, 2).some(({ tokens }) => has(tokens, 'same'));
  const isFree = [scene.sentence, ...scene.before.slice(0, 2)].some(
    ({ tokens, block }) => has(tokens, 'free') || (block.row && has(tokens, 'not', 'same')),
  );
  if (!figure.value) return isGap && (isSame || isFree) ? pair : undefined;

  // "$59 and $129, so it is $70 more" is the gap between those two.
  const [first, second, third] = shown.filter(({ sentence }) => sentence === scene.sentence);
  const isPair =
    isCompared && !isShare(figure) && !isSum && !third && second?.facts[0]?.field === (first?.facts[0]?.field ?? null);
  if (isPair && !first!.isDerived && !second!.isDerived) return reach([gapOf(first!, second!)]);

  // What another record has in a field that this one has too is taken from that record, unless the lines above add up to it.
  const equals = isCompared ? [] : scene.world.measuring(dimension).filter((fact) => amountOf(fact.figure!) === target);
  const fields = new Set(lookup.facts.map(({ field }) => field));
  const names = [...(lookup.naming?.clues ?? []), ...token.clause].filter(isName);
  const isBorrowed = ({ thing, field, isProse }: Fact): boolean =>
    !isProse && fields.has(field) && !thing.name && !names.some((name) => fits(name, thing));
  // A sum needs no word where its parts follow in brackets or under it, or were worked out themselves.
  const isLaidOut = ({ isDerived, token: part, sentence }: Operand): unknown =>
    part && part.start > token.start
      ? sentence!.block.parent === scene.sentence.block ||
        (sentence === scene.sentence && has(leadOf(part, part.at - token.at), 'open', 'equals', 'colon'))
      : isDerived;
  // Where a result has what the words call for, only the figures of the reply can make something else of it.
  const told = isCompared ? [] : toldNear(lookup, dimension, target);
  const isShown = ([, terms]: Way): boolean =>
    terms.every((term) =>
      term.token ? !told[0] || !later.includes(term) || isLaidOut(term) : told.includes(term.facts[0]!),
    );
  if (equals.some(isBorrowed)) return reach([...sums, ...(isGap ? gaps : [])].filter(isShown));

  // A whole total that just misses the sum of the list above it is a slip, unless it is that sum and more.
  const columns = [...columnsOf(shown)].slice(0, 3);
  const isNear = (column: Operand[]): boolean => !!column[1] && Math.abs(sumOf(column)[0] - target) < target / 6;
  const missed =
    isSum && !reach([...columns, open].map(sumOf))
      ? ((target % 1 ? [open.filter(({ isDerived }) => isDerived)] : columns).findLast(isNear) ?? [])
      : [];
  const hasMissed = (terms: Way[1]): boolean =>
    missed.every((line) => !valueOf(line) || terms.some((term) => valueOf(term) === valueOf(line)));
  // A line that has multiplied a price counts, and not that price.
  const lacksMultiple = (terms: Way[1]): boolean =>
    isSum &&
    shown.some(
      (line) =>
        line.isDerived &&
        !line.facts[1] &&
        !terms.includes(line) &&
        terms.some((term) => term.facts[0] === line.facts[0] && valueOf(term) < valueOf(line)),
    );
  const fitOf = ([, [term]]: Way): number => lookup.fit(term!.facts[0]!);
  const isMeant = (way: Way): boolean => !!way[1][1] && fitOf(way) >= fitOf(bundles[0]!) - 1;
  // What is compared with another thing differs from it by their own figures.
  const sides = has(token.sentence, 'than') ? token.sentence.filter(isName) : [];
  const isOfSides = ([, terms]: Way): boolean =>
    !sides[1] || terms.every(({ token: own, facts }) => own ?? sides.some((name) => fits(name, facts[0]!.thing)));
  const isAdded = (isSum || isEither) && !isOwn;
  const plain = [
    ...sums.filter(([, terms]) => isAdded || terms.every(isLaidOut)),
    ...(isOwn || has(token.clause, 'it') ? [] : bundles.filter(isMeant)),
    ...open.flatMap((a, at) =>
      open
        .slice(at + 1)
        .flatMap((b): Way[] => [
          ...(isAdded && !open[2] && (!lookup.isNamed || lineOf(b) === lineOf(scene)) ? [sumOf([a, b])] : []),
          ...(isDescribed && (isGap || isEither) ? [gapOf(a, b)] : []),
        ]),
    ),
    ...(isOwn ? [] : missingLine(lookup)),
    ...(isGap && !isOwn ? gaps : []),
  ];
  const found = isShare(figure)
    ? undefined
    : reach(
        plain.filter(
          (way) => isOfSides(way) && hasMissed(way[1]) && !lacksMultiple(way[1]) && (!told[0] || isShown(way)),
        ),
      );
  // Where some thing has this very amount, a search would only find that thing again.
  if (found || (figure.step < 1 && equals[0] && isDescribed)) return found;

  const single = (operands: Operand[]): Way[] => operands.map((operand) => sumOf([operand]));
  const all = isDescribed
    ? [
        ...single([
          ...own.filter((term) => term.token ?? lookup.naming?.reach === 'own'),
          ...open,
          ...others.slice(0, 4),
        ]),
        ...bundles.slice(0, 4),
        ...single(own),
        ...single(others.slice(0, 8)),
        ...sums.slice(0, 4),
        ...single(others),
      ]
    : [...single([...own, ...(isOwn ? [] : others.slice(0, 4))]), ...(isOwn ? [] : bundles.slice(0, 2))];
  const isTaken = told[0] || missed[0] || equals.some(({ thing }) => thing.name);
  const amounts = all.filter(isTaken ? isShown : isOfSides);
  const [near, far] = factorsFor(lookup, figure, isShared);
  // "$249 a night ($747)" may take its count from further away, unless its own line has one.
  const hasRate = own.some((term) => term.token && has(term.token.clause, 'per', 'each'));
  const takesFar = (hasRate || (isShared && !isOwn)) && !near.some(Number.isInteger);
  const factors =
    dimension === 'money' || isSum ? [...near, ...(takesFar ? far : isDescribed ? [...Array(4), ...far] : [])] : [];
  // The total of a list has all its lines.
  const [list = []] = columns;
  const isList = !isGap && !isEither && list.length > 2 && new Set(list.map(lineOf)).size === list.length;
  return search(scene, target, slack, figure.size, {
    amounts,
    factors: isShare(figure) ? amounts.map(([value]) => 100 / Math.abs(value)) : factors,
    obvious: shown[0] ? [...own, ...shown.slice(-5)] : [...own, ...amounts.slice(0, 3).flatMap(([, terms]) => terms)],
    adds: isAdded,
    subtracts: isDescribed && (isGap || isEither || isShare(figure)),
    fits: (terms, hasFactor) =>
      hasMissed(terms) &&
      (hasFactor ||
        !(isShare(figure) || lacksMultiple(terms) || (isList && terms.every((term) => list.includes(term))))),
  });
}
