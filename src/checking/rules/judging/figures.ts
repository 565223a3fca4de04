import { type Fact, lineOf } from '../evidence/things.js';
import { CLOSE } from '../reading/company.js';
import {
  cuesOf,
  type Figure,
  has,
  is,
  isCapitalised,
  isPlainWord,
  isUnspaced,
  plainFigure,
  type Token,
  meanings,
} from '../reading/token.js';
import { derive } from './arithmetic.js';
import { isCount } from './counts.js';
import { amountOf, isClose, isSameFigure, Lookup, TOPICS } from './lookup.js';
import { clauseAt, type Finding, follows, isSupposed, type Scene, stepFrom } from './scene.js';
import { subjectsAt } from './scope.js';

/** The senses of words that leave open what a figure is meant to state. */
const HEDGES = meanings('not was versus with or per you may comparative more less yours #total');

type Verdict = Pick<Finding, 'verdict' | 'fact' | 'terms'>;

const UNSUPPORTED: Verdict = { verdict: 'unsupported' };

const isUsers = ({ talk }: Scene, figure: Figure): boolean =>
  talk.asked().some((tokens) => tokens.some((token) => token.figure && isSameFigure(figure, token.figure)));

/** Judges a code. Gives nothing for a number that is no known code. */
function judgeCode(scene: Scene, at: number, { code, dimension }: Figure): Verdict | undefined {
  const { world, tokens } = scene;
  const isTail = has(tokens.slice(Math.max(at - 3, 0), at), 'ending') || /[.•…*]/.test(tokens[at - 1]?.text ?? '');
  const [head = '', tail] = code!.includes('*')
    ? code!.split(/\*+/)
    : ['', isTail && code!.length > 2 ? code : undefined];
  const found =
    world.byCode.get(code!) ??
    (tail ? [...world.byCode].find(([own]) => own.startsWith(head) && own.endsWith(tail))?.[1] : undefined);
  const facts = found?.filter(
    ({ figure, value, isProse }) =>
      dimension ||
      tail ||
      (typeof value === 'string' && !isProse && code!.length > 3 && !tokens[at + 1]?.cues.length) ||
      (figure!.dimension && (code!.length > 3 || has(tokens.slice(Math.max(at - 2, 0), at), 'order'))) ||
      code!.length > 6,
  );
  if (!facts?.length) return;
  // One order's tracking number is not another's.
  const lookup = new Lookup(
    scene,
    at,
    tokens.findLast((token, index) => index < at && token.names),
  );
  const isOthers = ({ thing, field, isProse, words }: Fact): boolean => {
    const own = lookup.scope.things
      .flatMap((named) => named.facts)
      .filter((fact) => fact.field === field && !fact.isArgument);
    return (
      !isProse &&
      thing.id !== code &&
      own.length === 1 &&
      own[0]!.figure?.code !== code &&
      own[0]!.figure?.code !== own[0]!.thing.id &&
      lookup.scope.naming?.reach === 'own' &&
      lookup.says(...words) &&
      !has(tokens, 'versus', '#is changed')
    );
  };
  const fact = facts.findLast((own) => !own.isArgument && !isOthers(own)) ?? facts.find(({ isArgument }) => isArgument);
  return fact ? { verdict: 'supported', fact } : UNSUPPORTED;
}

/** Whether a figure is only a way of speaking, or counts parts of the text. */
function isIdiom(lookup: Lookup, figure: Figure): boolean {
  const { at, scene } = lookup;
  const { tokens, world } = scene;
  const [before, next] = [tokens[at - 1], tokens[at + 1]];
  const { dimension, value, isSpelled, suffix } = figure;
  if (
    /^24 ?\/ ?7$/.test(
      tokens
        .slice(value === 7 ? Math.max(at - 2, 0) : at)
        .slice(0, 3)
        .map(({ text }) => text)
        .join(''),
    )
  )
    return true;
  if (
    !dimension &&
    value < 10 &&
    figure.step === 1 &&
    ((isPlainWord(before) && /^[:：]$/.test(next?.text ?? '') && at < 3) ||
      (is(before, 'numbered') && !lookup.says('#stock')) ||
      (next?.text === ')' && !tokens.slice(0, at - 1).some(({ text }) => text === '(') && !before?.cues.length) ||
      /^(st|nd|rd|th)$/.test(suffix ?? '') ||
      /^(digit|letter|character|位)$/.test(next?.key ?? ''))
  )
    return true;
  if (
    !figure.isSpelled &&
    is(before, 'per') &&
    before!.type === 'word' &&
    scene.shown.at(-1)?.facts[0]?.per === tokens[at]!.key
  )
    return true;
  // The scale of a rating.
  if (
    value === 5 &&
    tokens[at - 2]?.figure &&
    (before?.text === '/' || is(before, 'among')) &&
    tokens[at - 2]!.figure!.value <= 5
  )
    return true;
  const isTrip =
    dimension === 's' &&
    value < 8 &&
    /-/.test(tokens[at]!.text) &&
    isPlainWord(next) &&
    !world.vocabulary.has(next!.key);
  if (isTrip) return true;
  const isPointedTo = (fact: Fact): boolean =>
    !fact.isProse &&
    !fact.isArgument &&
    fact.figure?.dimension === dimension &&
    (dimension ? lookup.fit(fact) >= CLOSE : fact.words.has(next?.key ?? ''));
  if (figure.day) return !!isSpelled && !lookup.scope.facts.some(isPointedTo);
  // One of a thing is no more than "a".
  if (!isSpelled && (value !== 1 || dimension || suffix)) return false;
  if (!isSpelled)
    return (
      !lookup.says('#stock') &&
      !lookup.find(figure) &&
      !lookup.scope.facts.some(
        (fact) =>
          fact.figure &&
          !fact.isProse &&
          (fact.words.has(next?.key ?? '') || (fact.words.has('#count') && lookup.says('#count'))),
      )
    );
  if (dimension && dimension !== 's') return false;
  const isStock =
    !has(tokens, 'available') &&
    has(clauseAt(tokens, at), 'left', 'inStock', '#stock') &&
    !is(before, 'the', 'which', 'all') &&
    (value > 1 || !/^(one|一)$/.test(tokens[at]!.text) || is(before, 'filler', 'left', 'link'));
  const isTerm = dimension && (value > 7 || lookup.says('#is refunded', '#is returned', '#warranty', '#shipping'));
  return !(dimension ? isTerm : isStock) && !lookup.scope.facts.some(isPointedTo);
}

function holds(bound: string, said: number, value: number): boolean {
  return isClose(said, value) ? bound.startsWith('at') : said > value === (bound === 'under' || bound === 'atMost');
}

/** The one fact that a figure is surely meant to state: its thing is named, and its clause has no word unaccounted for. */
function surelyMeant(lookup: Lookup, facts: readonly Fact[]): Fact | undefined {
  const { at, scene, scope } = lookup;
  const { tokens } = scene;
  const [fact] = facts;
  if (
    !fact ||
    fact.isProse ||
    fact.figure!.edge ||
    facts.some(({ figure }) => amountOf(figure!) !== amountOf(fact.figure!))
  )
    return;
  const isOnly = fact.thing.isProduct && !scope.naming;
  const isNamed = scope.things.includes(fact.thing) && (scope.naming!.reach !== 'before' || has(tokens, 'it'));
  const isKnown = (token: Token): boolean =>
    token === tokens[at]
      ? true
      : token.type === 'name'
        ? [...lineOf(fact.thing)].some((thing) => scene.world.names.thingsOf(token).has(thing))
        : token.figure
          ? !!token.names
          : (is(token, 'under', 'over') || !is(token, ...HEDGES)) &&
            token.written !== 'your' &&
            (!token.cues.length ||
              is(token, 'link', 'under', 'over') ||
              token.cues.some((cue) => fact.words.has(cue) || cue === TOPICS[fact.figure!.dimension]) ||
              fact.thing.traits.has(token.key));
  const clause = clauseAt(tokens, at);
  const label =
    !clause.some(({ names }) => names) && /^[:：(（—–-]$/.test(clause[0]!.text) && tokens[0] !== clause[0]
      ? clauseAt(tokens, tokens.indexOf(clause[0]!) - 1)
      : [];
  const isScale = /^(out of|\/)$/.test(tokens[at - 1]?.written ?? '');
  const hasWords = !isScale && (lookup.fit(fact) >= 1 || (!!fact.figure!.dimension && scope.naming?.reach === 'own'));
  const isRepeat =
    scene.shown.some((operand) => operand.facts[0] === fact && operand.sentence?.block === scene.sentence.block) &&
    !has(tokens, 'it') &&
    !(clause.some(({ names }) => names) && lookup.fit(fact) >= 1);
  const hasKin =
    !fact.thing.isProduct &&
    (scope.things.some((thing) => thing.children.length > 1 && thing.name) ||
      tokens.filter(({ type }) => type === 'name').length > 1);
  return (isOnly || isNamed) &&
    hasWords &&
    !isRepeat &&
    !hasKin &&
    !fact.per &&
    [...label, ...clause].every(isKnown) &&
    !has(tokens, 'if', 'than') &&
    !(tokens[1]?.text === ',' && isPlainWord(tokens[0]) && /ed$/.test(tokens[0]!.text)) &&
    tokens[at + 1]?.text !== '半' &&
    !isSupposed(tokens, at) &&
    !has(tokens.slice(at), 'or')
    ? fact
    : undefined;
}

function judgeNumber(lookup: Lookup, figure: Figure): Verdict {
  const { scene, at, bound, scope } = lookup;
  const { tokens, talk } = scene;
  const next = tokens[stepFrom(tokens, at, 1)];
  const isGap =
    is(next, 'comparative', 'more', 'less') ||
    (isUnspaced(tokens[at - 1]) &&
      is(tokens[stepFrom(tokens, at, -1)], 'low', 'high') &&
      (has(tokens, 'than') || figure.dimension === 'money')) ||
    (tokens[at - 1]?.written === 'by' && has(tokens, 'comparative', 'superlative', 'wins'));
  if (isGap) lookup.company.set('#difference', 4);
  const fact = lookup.find(figure);
  if (fact && (!isGap || !fact.thing.name || fact.words.has('#difference'))) return { verdict: 'supported', fact };
  const isAnothers =
    figure.step < 1 &&
    !isGap &&
    !!scene.world.byDimension
      .get(figure.dimension)
      ?.some((other) => other.thing.name && isSameFigure(figure, other.figure!));
  const terms = figure.day || figure.dimension === 'clock' ? undefined : derive(lookup, figure, isAnothers);
  if (terms) return { verdict: 'supported', terms: terms.flatMap(({ facts }) => facts) };

  const meant = lookup.about(
    (own) => own.figure?.dimension === figure.dimension && !own.isArgument && lookup.measures(figure, own),
  );
  const own = meant.filter(
    (other) =>
      (scope.things.length ? scope.mentions(other.thing) : other.thing.isProduct) || lookup.fit(other) >= CLOSE,
  );
  const isPriced =
    own.some(({ thing }) => scope.things.some((named) => [...lineOf(thing)].includes(named))) &&
    scope.naming?.reach !== 'before';
  const earlier = [...scene.shown.filter(({ isDerived }) => isDerived), ...talk.said(figure)].find(
    (said) =>
      isSameFigure(figure, said.figure) &&
      (said.isDerived
        ? !isPriced ||
          [...said.words].some((cue) => cue[0] === '#' && cue !== '#price' && lookup.company.has(cue)) ||
          has(tokens, 'comparative', 'more', 'less')
        : !isPriced && !scope.isForeign && !scope.naming),
  );
  if (earlier) return { verdict: 'supported', terms: earlier.facts };

  if (isUsers(scene, figure)) {
    const isDenied = is(tokens[stepFrom(tokens, at, -1, 'the')], 'not', 'unlike');
    const isBroken =
      isPriced &&
      !has(tokens, 'not') &&
      !!bound &&
      own.every((other) => !holds(bound, amountOf(figure), amountOf(other.figure!)));
    const isTheirs =
      isDenied ||
      has(clauseAt(tokens, at), 'yours') ||
      lookup.says(...cuesOf(tokens.filter((token) => is(token, 'yours')))) ||
      (!!bound && !isBroken && (!isPriced || !/about|atLeast/.test(bound))) ||
      (tokens[at - 1]?.written === 'your' && !lookup.says('#is refunded', '#balance'));
    const isOffered =
      figure.dimension === 'money'
        ? isPriced ||
          (!!scope.naming && scope.naming.reach !== 'before') ||
          ['#price', '#total', '#is refunded', '#balance', '#difference', '#shipping', '#discount', '#fee'].some(
            (cue) => lookup.company.get(cue)! > 0.5,
          )
        : own.some(
            (other) =>
              !other.isProse &&
              lookup.fit(other) >= CLOSE &&
              (other.stock || (isPriced && !has(tokens, 'you', 'versus', '#is changed', 'may'))),
          ) || lookup.says('#stock', '#warranty', '#is refunded', '#is returned');
    if (isTheirs || !isOffered) return { verdict: 'quoted' };
  }
  if (
    figure.step === 1 &&
    !own.some((other) => !other.isProse && lookup.fit(other) >= CLOSE && !other.stock) &&
    isCount(lookup, figure)
  )
    return { verdict: 'supported', terms: [] };

  // "It does not weigh 900 g" is true of a product that weighs something else.
  const isOther =
    own.length === 1 &&
    own[0]!.thing.isProduct &&
    !own[0]!.isProse &&
    !own[0]!.stock &&
    !own[0]!.figure!.edge &&
    !lookup.equals(figure, own[0]!) &&
    lookup.fit(own[0]!) >= CLOSE;
  if (isOther && !bound && is(tokens[stepFrom(tokens, at, -1, '#price', '#weight')], 'not'))
    return { verdict: 'supported', fact: own[0] };
  // "Between 700 and 800 g" holds for a value between them.
  const other = figure.edge && tokens[at + (figure.edge === 'low' ? 2 : -2)]?.figure;
  const [only] = own.length === 1 && own[0]!.thing.isProduct && !own[0]!.isProse && has(tokens, 'among') ? own : [];
  if (other && only && (amountOf(only.figure!) - amountOf(figure)) * (amountOf(only.figure!) - amountOf(other)) < 0)
    return { verdict: 'supported', fact: only };
  const isBounded = bound && bound !== 'about' && figure.dimension && !figure.day && !isGap;
  if (
    isBounded &&
    own.length &&
    !(bound === 'atMost' && tokens[at - 1]?.written === 'up to') &&
    tokens[at - 1]?.written !== 'from'
  ) {
    const truths = own.map((other) => !other.figure!.edge && holds(bound, amountOf(figure), amountOf(other.figure!)));
    // "Just over $20" is close to $20.
    const isFar =
      tokens.slice(Math.max(at - 3, 0), at).some(({ written }) => /^(just|little|slightly|略|稍)$/.test(written)) &&
      Math.abs(amountOf(figure) / amountOf(own[0]!.figure!) - 1) > 0.1;
    if (isFar) return UNSUPPORTED;
    if (truths.every(Boolean) && !follows(tokens, at, 'not') && (isPriced || own[0]!.thing.isProduct))
      return { verdict: 'supported', fact: own[0] };
  }
  const sure =
    !isGap &&
    !figure.edge &&
    figure.value >= 0 &&
    (!bound || /under|over|about/.test(bound)) &&
    surelyMeant(lookup, own);
  // A conversion that is only rounded too far is not false.
  const isRounded =
    sure &&
    sure.figure!.size !== figure.size &&
    Math.abs(amountOf(sure.figure!) / figure.size - figure.value) <= figure.step / 2;
  const isAmbiguous =
    scene.world.lexicon.hasDecimalComma && (/[.,]\d{3}/.test(tokens[at]!.text) || !!tokens[at - 1]?.figure);
  return sure && !isRounded && !isAmbiguous && (isBounded || !lookup.equals(figure, sure))
    ? { verdict: 'contradicted', fact: sure }
    : UNSUPPORTED;
}

/** "Free" states an amount where it is said of shipping or of a thing, and not in "feel free" or "free of PFAS". */
function freeFigure(scene: Scene, at: number): Figure | undefined {
  const { tokens, world } = scene;
  const clause = clauseAt(tokens, at);
  const [before, next] = [tokens[stepFrom(tokens, at, -1)], tokens[at + 1]];
  const hasCondition =
    clause.some(({ figure, start }) => figure?.dimension === 'money' && start > tokens[at]!.start) ||
    has(tokens, 'atLeast', 'over');
  const isShipping = has(clause, '#shipping') && !hasCondition;
  const isOfThing =
    (is(before, 'be') || before?.written === 'for' || tokens[at]!.written === 'costs nothing') &&
    (clause.some(({ type }) => type === 'name') ||
      (has(tokens, 'it') && tokens.length < 5 && new Lookup(scene, at).scope.things.length > 0) ||
      (tokens.length < 6 && isCapitalised(tokens[1]))) &&
    (!next?.cues.length || !isPlainWord(next)) &&
    !is(next, 'of');
  const hasKey =
    !isShipping && world.vocabulary.has('free') && !world.sources.some(({ things }) => things[0]?.isProduct);
  return (isShipping || (isOfThing && !hasKey)) &&
    !has(clause.slice(0, clause.indexOf(tokens[at]!)), 'not', 'if', 'may') &&
    !/[?？]/.test(tokens.at(-1)!.text)
    ? plainFigure(0, { dimension: 'money' })
    : undefined;
}

/** "Half price" needs a former price that is twice the price. */
function judgeHalf(lookup: Lookup): Verdict {
  const prices = lookup.scope.facts.filter(({ figure, words }) => figure?.dimension === 'money' && words.has('#price'));
  const [price, former] = [false, true].map((isFormer) =>
    prices.find(({ words }) => words.has('#former') === isFormer),
  );
  return price && former && Math.abs(price.figure!.value / former.figure!.value - 0.5) < 0.02
    ? { verdict: 'supported', fact: price }
    : UNSUPPORTED;
}

/** Judges the token at a place, if it states a figure. */
export function judgeFigure(scene: Scene, at: number): Finding | undefined {
  const { tokens } = scene;
  const token = tokens[at]!;
  const found = (verdict: Verdict): Finding => ({ from: at, to: at, kind: 'figure', ...verdict });
  if (is(token, 'half')) return found(judgeHalf(new Lookup(scene, at)));
  const figure = token.figure ?? (is(token, 'free') ? freeFigure(scene, at) : undefined);
  if (!figure) return;
  const code = figure.code && judgeCode(scene, at, figure);
  if (code) return found(code);
  if (token.names) return;
  if (figure.dimension === 'id' || (figure.code?.length ?? 0) > 6) {
    // Neither "address2" nor a pattern such as "#W0000000" stands for a record.
    const isPattern = /^[a-z]{4,}\d$|^\D*(0{4,}|12345\d*)$/.test(figure.code!);
    return isUsers(scene, figure) ? found({ verdict: 'quoted' }) : isPattern ? undefined : found(UNSUPPORTED);
  }

  // "The Metro and the Ridge cost $59 and $129" pairs them off. With one figure, it is said of each or of both together.
  const subjects = subjectsAt(scene, at);
  const last = tokens.indexOf(subjects.at(-1)!);
  const row = tokens.filter(
    (other, index) => index > last && other.figure?.dimension === figure.dimension && !other.names,
  );
  const isGroup = subjects.length > 1 && !/[(（]/.test(tokens[last + 1]!.text);
  const names = !isGroup ? [undefined] : row.length === subjects.length ? [subjects[row.indexOf(token)]] : subjects;
  const lookups = names.map((name) => new Lookup(scene, at, name));
  if (token.figure && isIdiom(lookups[0]!, figure)) return;
  if (names.length > 1)
    for (const { company } of lookups) company.set('#both', 1).set('#total', company.get('#total') ?? 0.4);
  const verdicts = lookups.map((lookup) => judgeNumber(lookup, figure));
  const refused = verdicts.find(({ verdict }) => verdict === 'unsupported' || verdict === 'contradicted');
  const verdict = refused && names.length > 1 ? UNSUPPORTED : (refused ?? verdicts[0]!);
  if (!refused) {
    const words = new Set([...lookups[0]!.company].flatMap(([cue, weight]) => (weight >= CLOSE ? cue : [])));
    scene.shown.push({
      figure,
      words,
      facts: verdict.terms ?? (verdict.fact ? [verdict.fact] : []),
      sentence: scene.sentence,
      isDerived: !!verdict.terms,
    });
  }
  return found(verdict);
}
