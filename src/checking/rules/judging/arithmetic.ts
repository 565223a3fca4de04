/** Figures that no result has, and that follow from supported ones by the arithmetic that their words describe. */
import { dateOf, DAY_SECONDS } from '../reading/days.js';
import { amountOf, has, is, isName, isUnspaced, leadOf } from '../reading/words.js';
import type { Fact, Figure, Token } from '../shapes.js';
import type { Lookup } from './lookup.js';
import {
  columnsOf,
  distinct,
  exchanges,
  factorsFor,
  isTotal,
  lineOf,
  operandsFor,
  sumOf,
  valueOf,
  type Way,
} from './operands.js';
import type { Operand } from './scene.js';
import { fits } from './scope.js';

/** A result counts only where a figure that was made up would be reached less often than this. */
const MAX_CHANCE = 0.02;
const MAX_TRIES = 30_000;
const MAX_OPERANDS = 16;

/** The arithmetic that the words around a figure describe. A balance or a refund may be either a sum or a gap. */
type Wording = Record<'isSum' | 'isGap' | 'isEither' | 'isCompared' | 'hasOwn' | 'isOwn', boolean>;

function wordingOf(lookup: Lookup, dimension: string): Wording {
  const { scene, token, company, naming } = lookup;
  const { prev, next, sentence } = token;
  const clause = [...token.clause, ...(scene.sentence.block.header?.tokens ?? [])];
  const hints = (...cues: string[]): boolean =>
    cues.some((cue) => company.get(cue)! >= (dimension === 'money' ? 0 : 1));
  const isSigned = prev?.text === '+' || /^[-−]/.test(token.text) || (isUnspaced(prev) && is(prev, 'low', 'high'));
  const isCompared = isSigned || is(next, 'under', 'over') || has(clause, 'more', 'less', 'comparative', 'than');
  const joinsNames = (word: Token): boolean => (is(word, 'and') || word.text === '+') && !!word.next!.things;
  const isFirst = scene.shown.at(-1)?.sentence !== scene.sentence;
  const isOfSeveral = has(clause, 'all') || (isFirst && leadOf(token, Infinity).some(joinsNames));
  const isSum = hints('#total') || isOfSeveral;
  const isOutcome =
    has([prev!, next!], 'equals') || (prev?.word === 'to' && dimension === 'money' && !prev.prev?.figure);
  const isChanged = isSum && has(sentence, 'versus', 'if', 'may', '#is removed', '#is changed', '#discount');
  // The figure of what is named is not worked out, unless the words say so.
  const isCalled = (cue: string): boolean => company.get(cue)! > (lookup.says('#price') ? 1.9 : 0.25);
  const isWorkedOut =
    ['#total', '#difference', '#balance', '#discount'].some(isCalled) ||
    lookup.says('#is refunded', '#is paid', '#deposit', '#tax', '#fee', 'charg');
  const hasOwn =
    naming?.reach === 'own' &&
    lookup.facts.some(
      (fact) =>
        fact.figure?.dimension === dimension &&
        (fact.thing.name ||
          fact.words.has('#balance') ||
          (fact.thing.line[1] && lookup.things.includes(fact.thing) && lookup.says('#price'))),
    );
  return {
    isSum,
    isCompared,
    hasOwn,
    isGap: isCompared || hints('#difference', '#discount') || (prev?.word === 'by' && has(sentence, 'under', 'over')),
    isEither: isOutcome || isChanged || hints('#balance', '#is refunded', '#is paid', '#is returned', 'charg'),
    isOwn: hasOwn && !((isWorkedOut && !prev?.things) || isCompared || isOfSeveral || is(prev, 'equals')),
  };
}

/** Each sum of `count` operands, which are added or, with a sign of -1, taken away. It says whether any was. */
function* combine(ways: Way[], count: number, signs: number[], end = ways.length): Generator<[...Way, boolean]> {
  for (let at = count - 1; at < end; at++) {
    const [value, terms] = ways[at]!;
    if (count === 1) yield [value, terms, false];
    for (const [rest, others, hasMinus] of count > 1 ? combine(ways, count - 1, signs, at) : [])
      for (const sign of signs) yield [rest + sign * value, [...others, ...terms], hasMinus || sign < 0];
  }
}

/** What a total has beyond the lines above it is the line that is missing. */
function missingLine({ scene: { shown, sentence }, token }: Lookup): Way[] {
  const bill = shown.filter((own) => own.figure.currencies && own.sentence!.block.parent === sentence.block.parent);
  const at = bill.findLastIndex((own) => isTotal(own) && !own.isDerived && own.token!.start > token.start);
  const lines = bill.slice(0, Math.max(at, 0)).filter((own) => !isTotal(own));
  return lines.length ? [[valueOf(bill[at]!) - sumOf(lines)[0], [bill[at]!, ...lines]]] : [];
}

/** What is written out before "=", as in "$150 fee - $5 + 2 × $20", if all its figures are supported. */
function writtenOut({ scene, token }: Lookup): Way | undefined {
  const lead = token.prev?.text === '=' ? leadOf(token.prev, Infinity) : [];
  const words = lead.slice(lead.findLastIndex((word) => is(word, 'colon', 'equals', 'stop', 'comma')) + 1);
  const terms: Operand[] = [];
  let [sum, product, operator] = [0, 0, '+'];
  for (const word of words) {
    const term = scene.shown.find((own) => own.token === word);
    if (/^[-–−+×*x]$/.test(word.text)) operator = word.text;
    if (!word.figure || word.things) continue;
    const { value, currencies } = word.figure;
    if (
      !term ||
      !(currencies || is(word.prev, 'times') || is(word.next, 'times')) ||
      word.figure.dimension === '%' ||
      !(operator || value < 0)
    )
      return;
    if (/[×*x]/.test(operator)) product *= value;
    else [sum, product] = [sum + product, /[-–−]/.test(operator) ? -value : value];
    terms.push(term);
    operator = '';
  }
  return terms[1] && !has(words, 'open') ? [sum + product, terms] : undefined;
}

/** The value that arithmetic has to reach. */
class Target {
  readonly value: number;
  /** How far a result may be from it: half a cent, or what "about" and a percentage are rounded to. */
  readonly slack: number;
  /** How many other results may come near it, before to hit it proves nothing. An odd number of cents allows most. */
  readonly room: number;
  readonly isRound: boolean;
  /** The figures that each way to it has to take in. */
  required: readonly Operand[] = [];

  constructor(figure: Figure, isRounded: boolean) {
    const { value, step, size, dimension } = figure;
    this.value = Math.abs(amountOf(figure));
    const rounding = step < 1 ? 0 : Math.min(this.value / 20, 10 ** /0*$/.exec(`${value}`)![0].length / 2);
    this.slack = isRounded ? Math.max(step * size, rounding) : dimension === '%' ? step / 2 : 0.0051 * size;
    const cents = Math.round(this.value * 100) % 100;
    this.isRound = cents % 50 === 0 || cents >= 95;
    const grain = Math.max(2 * this.slack, this.isRound ? size * Math.min(1, step * 100) : 0.01);
    this.room = Math.max((MAX_CHANCE * this.value) / grain, 3);
  }

  /** It does not follow from itself, nor from a figure that is added and taken away again. */
  isReachedBy([value, terms]: Way): boolean {
    if (!(Math.abs(Math.abs(value) - this.value) <= this.slack)) return false;
    if (
      this.required.some(
        ({ figure }) => figure.value && !terms.some((term) => valueOf(term) === Math.abs(amountOf(figure))),
      )
    )
      return false;
    const own = terms.filter((term) => term.figure.value);
    return (
      own.length < 3 ||
      (new Set(own.map(({ figure }) => figure)).size === own.length &&
        own.every((term) => valueOf(term) !== this.value))
    );
  }
}

/** Among many figures almost any round number is some sum. So this goes from few terms to many, while there is `room`. */
function search(
  lookup: Lookup,
  target: Target,
  wording: Wording,
  ways: Way[],
  shown: Operand[],
  room: number,
): Way | undefined {
  const { isSum, isGap, isEither, hasOwn } = wording;
  // The total of a list has all its lines.
  const [list = []] = columnsOf(shown);
  const isList = !isGap && !isEither && list.length > 2 && new Set(list.map(lineOf)).size === list.length;
  for (let count = 2, tries = 0; count < (hasOwn && !isSum && !isGap ? 3 : 7); count++) {
    for (const [value, terms, hasMinus] of combine(ways, count, isGap || isEither ? [1, -1] : [1])) {
      if (room < 0 || ++tries > MAX_TRIES) return;
      lookup.scene.spend(8);
      if (!hasMinus && !isSum && !isEither && !terms.every(({ isDerived }) => isDerived)) continue;
      // Cents that come from a single figure are no sign that the rest is right.
      const isTelling = (): boolean =>
        target.isRound ||
        terms.filter((term) => valueOf(term) % 1).length > 1 ||
        target.room - room < Math.max(MAX_CHANCE * target.value, 3);
      if (target.isReachedBy([value, terms]) && isTelling() && !(isList && terms.every((term) => list.includes(term))))
        return [value, terms];
      const isObvious =
        terms.length === 2 &&
        terms.every((term) => shown.includes(term, -5) || (isGap && term.sentence === lookup.scene.sentence));
      if (Math.abs(Math.abs(value) - target.value) < target.value / 2 && !isObvious) room--;
    }
  }
}

/** The figures from which one follows. */
export function derive(lookup: Lookup, figure: Figure): readonly Operand[] | undefined {
  const { scene, token, bound } = lookup;
  const dimension = figure.dimension || (figure.step < 1 ? 'money' : '');
  const [wording, target] = [wordingOf(lookup, dimension), new Target(figure, bound === 'about')];
  const { isSum, isGap, isEither, isCompared, isOwn } = wording;
  const isStock = !dimension && lookup.says('#stock') && lookup.facts.some(({ stock }) => stock);
  if (isStock || ((bound === 'under' || bound === 'over') && !isSum)) return;
  const reach = (ways: Way[]): Way[1] | undefined => ways.find((way) => target.isReachedBy(way))?.[1];
  const written = dimension === 'money' && writtenOut(lookup);
  if (written) return reach([written]);
  const exchanged = /^(money|)$/.test(dimension) ? reach(exchanges(lookup, figure)) : undefined;
  const isDescribed = isSum || isGap || isEither;
  if (exchanged || !(isDescribed || dimension === 'money')) return exchanged;

  const like = dimension === '%' ? (scene.shown.at(-1)?.figure.dimension ?? 'money') : dimension;
  const { shown, named, sums, single } = operandsFor(lookup, { ...figure, dimension: like });
  const near = single.slice(0, 5);
  // No difference is that between equal amounts, or between things that are called the same.
  const pair = shown.slice(-2);
  const isSame = pair[1]
    ? valueOf(pair[0]!) === valueOf(pair[1])
    : scene.before.slice(0, 2).some(({ tokens }) => has(tokens, 'same'));
  if (!figure.value) return isGap && isSame ? pair : undefined;
  if (dimension === '%') {
    const shares = near.flatMap(([a, first]) =>
      near.map(([b, second]): Way => [a === b ? NaN : (100 * a) / b, [...first, ...second]]),
    );
    return reach([...shares, ...shares.map(([share, terms]): Way => [share - 100, terms])]);
  }
  // A round total that just misses the sum of the list above it is a slip, unless it is that sum and more.
  const columns = [...columnsOf(shown)]
    .slice(0, 3)
    .filter(({ length }) => length > 1)
    .map(sumOf);
  const missed = columns.findLast(([value]) => Math.abs(value - target.value) < target.value / 8);
  if (isSum && target.isRound && missed && !reach(columns)) target.required = missed[1];
  // What another record has in a field that this one has too is taken from that record, unless the lines above add up to it.
  const equals = isCompared
    ? []
    : scene.world.measuring(dimension).filter((fact) => amountOf(fact.figure!) === target.value);
  const fields = new Set(lookup.facts.map(({ field }) => field));
  const names = [...(lookup.naming?.clues ?? []), ...token.clause].filter(isName);
  const isBorrowed = ({ thing, field, isProse }: Fact): boolean =>
    !isProse && fields.has(field) && !thing.name && !names.some((name) => fits(name, thing));
  if (equals.some(isBorrowed)) return reach(sums.filter(([, terms]) => terms.every((term) => shown.includes(term))));
  // A sum needs no word where its parts follow in brackets or under it, or were worked out themselves.
  const isLaidOut = ({ isDerived, token: part, sentence }: Operand): unknown =>
    part && part.start > token.start
      ? sentence!.block.parent === scene.sentence.block || (is(token.next, 'open') && sentence === scene.sentence)
      : isDerived;
  const isAdded = (isSum || isEither) && !isOwn;
  const factors = dimension === 'money' || isAdded ? factorsFor(lookup, figure, isSum || is(token.prev, 'equals')) : [];
  const bases = [
    ...near,
    ...(has(token.sentence, 'times') ? named : []).map((own) => sumOf([own])),
    ...(isAdded ? sums.slice(0, 3) : []),
  ];
  const plain = reach([
    ...sums.filter(([, terms]) => isAdded || terms.every(isLaidOut)),

    ...(isOwn ? [] : missingLine(lookup)),
    ...factors.flatMap((factor) => bases.map(([value, terms]): Way => [value * factor, terms])),
  ]);
  // Where some thing has this very amount, a search would only find that thing again.
  const hasCents = figure.step < 1;
  const isTaken = equals.some(({ thing }) => thing.name || hasCents);
  if (plain || isOwn || !isDescribed || (isTaken && hasCents)) return plain;
  const ways = distinct([...single.slice(0, MAX_OPERANDS - 4), ...sums.slice(0, 4), ...single]).slice(0, MAX_OPERANDS);
  return search(lookup, target, wording, ways, shown, isTaken ? 0 : target.room)?.[1];
}

/** Whether a figure is the time between two dates or times nearby, or one of them plus a length of time. */
export function isInterval(
  { scene: { world, before, sentence }, facts, things, token }: Lookup,
  given: Figure,
): boolean {
  const figure = /^(night|[晚夜泊])$/.test(`${token.next?.key}`)
    ? { ...given, dimension: 's', size: DAY_SECONDS }
    : given;
  const words = [sentence, ...before.slice(0, 6)].flatMap(({ tokens }) => tokens).filter((word) => word !== token);
  const fields = [...facts, ...(things[0] ? world.factsOf(things[0].line.at(-1)!) : [])].filter(
    ({ isProse }) => !isProse,
  );
  const secondsOf = (one: Figure): number =>
    one.day ? Date.parse(`${dateOf(one.day, world.today)}`) / 1000 : amountOf(one);
  const valuesOf = (dimension: string, count: number): number[] =>
    [
      ...new Set(
        [...words, ...fields].flatMap((own) => (own.figure?.dimension === dimension ? secondsOf(own.figure) : [])),
      ),
    ].slice(0, count);
  const isDays = figure.day || figure.size >= DAY_SECONDS;
  const instants = isDays ? valuesOf('date', 6) : valuesOf('clock', 4);
  const leadsTo = (start: number, length: number, end: number): boolean =>
    start !== end && Math.abs((start + length - end) % (isDays ? Infinity : DAY_SECONDS)) < 1;
  if (figure.dimension === 's')
    return instants.some((start) => instants.some((end) => leadsTo(start, secondsOf(figure), end)));
  const lengths = [...valuesOf('s', 3), ...(has(token.sentence, 'next') ? [DAY_SECONDS] : [])];
  return (
    /date|clock/.test(figure.dimension) &&
    instants.some((start) => lengths.some((length) => leadsTo(start, length, secondsOf(figure))))
  );
}
