import { CLOSE } from '../reading/company.js';
import {
  amountOf,
  beside,
  cuesOf,
  has,
  is,
  isName,
  isPlain,
  isSupposed,
  isUnspaced,
  leadOf,
  restOf,
} from '../reading/words.js';
import type { Fact, Figure, Thing, Token } from '../shapes.js';
import { type Degree, degreeAt, ordersList, sidesOf, signOf } from './degrees.js';
import { Lookup } from './lookup.js';
import { judgeMultiple } from './multiples.js';
import { counterparts, judgeReference, peersOf, rankingOf, rankOf, winnersOf } from './peers.js';
import { type Finding, type Scene, UNSUPPORTED, type Verdict, verdictOf } from './scene.js';

export { ordersList };

const namedIn = (things: readonly Thing[], words: readonly Token[]): Thing[] =>
  things.filter((thing) => words.some((word) => word.things?.has(thing)));

/** What a topic is measured in, where no key of a tool has a word for it. */
const DIMENSIONS: Record<string, string> = { '#price': 'money', '#duration': 's', '#weight': 'g' };

/** The facts that a ranking is by: those that its words fit, or else that the figure beside it measures. */
function rankedFacts(lookup: Lookup, { from, to }: Degree): Fact[] {
  const topics = cuesOf([from, to]).filter((cue) => cue[0] === '#');
  const measure = [...from.clause, ...restOf(to).slice(0, 8)].find(
    ({ figure, things }) => figure?.dimension && !things,
  );
  const isRanked = (fact: Fact): boolean => !fact.isArgument && (fact.value === null || !Number.isNaN(rankOf(fact)));
  // "The 10:30" names a train that has no name.
  const isDescribed = ({ thing }: Fact): boolean =>
    !thing.name && from.clause.some(({ key, figure }) => figure && thing.traits.has(key));
  const about = (fits: (fact: Fact) => unknown): Fact[] =>
    lookup.about((fact) => isRanked(fact) && fits(fact) && (lookup.mentions(fact.thing) || isDescribed(fact)));
  const isOfTool = ({ thing }: Fact): boolean => !thing.isProduct;
  // In 续航最长, the word before says what is ranked.
  const topic =
    topics[0] ?? (isUnspaced(from) && !measure ? from.prev?.cues.find((cue) => DIMENSIONS[cue]) : undefined);
  const dimension = topic ? DIMENSIONS[topic] : measure?.figure!.dimension;
  const isShownAs = ({ field }: Fact): boolean =>
    lookup.scene.shown.some(
      ({ figure, facts, isDerived }) => !isDerived && figure.dimension === dimension && facts[0]?.field === field,
    );
  const ways: ((fact: Fact) => unknown)[] = [
    (fact) =>
      /^(larg|bigg|small)est$|^(spacious|[大小])$/.test(to.word) &&
      isOfTool(fact) &&
      fact.words.has('#size') &&
      !to.next?.cues.length,
    (fact) => (topics.length ? topics.some((cue) => fact.words.has(cue)) : lookup.fit(fact) >= 0.6),
    (fact) =>
      dimension && (fact.figure?.dimension === dimension || isShownAs(fact)) && (!topics.length || isOfTool(fact)),
  ];
  const found = ways.map(about).find(({ length }) => length);
  // A word in another clause counts for little beside one in its own.
  const near = found?.filter((fact) => lookup.fit(fact) >= CLOSE);
  const facts = near?.length && !topics.length ? near : found;
  // "The largest" of records that have one figure is by that.
  const only = facts || topics.length || !/^(larg|bigg|small|high|low)est$/.test(to.word) ? [] : about(isOfTool);
  return facts ?? (only[1] ? [] : only);
}

/** Judges "cheapest first" and "sorted by price" against the names that follow, or the lines under it. */
function judgeOrder(scene: Scene, from: Token): Finding | undefined {
  const first = from.sentence.find((token) =>
    is(token, 'first') ? isUnspaced(token) : degreeAt(token)?.grade === 'most',
  );
  const degree = (first && degreeAt(first)) ?? {
    from: first ?? from,
    to: first ?? from,
    grade: 'most',
    sign: signOf(first),
  };
  const under = [...new Set(scene.after.map(({ block }) => block))].filter(
    ({ parent }) => parent === scene.sentence.block,
  );
  const lines = under.filter((own) => own.kind !== 'text' && (!own.row || (own.header && own === own.row[0])));
  const inline = restOf(from).filter(isName);
  // Of a line's name and id, the id says more.
  const names =
    inline.length > 1
      ? inline
      : lines.map(({ tokens }) => tokens.find((own) => own.things && own.figure) ?? tokens.find(isName));
  if (names.length < 2) return;
  const facts = names.flatMap((name) =>
    name ? rankedFacts(new Lookup(scene, degree.from, name), degree).slice(0, 1) : [],
  );
  const things = facts.map(({ thing }) => thing);
  // A line that adds several things up goes by its last amount, which is checked in its turn.
  const sums = lines.map(({ row, tokens }) =>
    (row?.flatMap((cell) => cell.tokens) ?? tokens).filter(({ text, figure }) => text === '+' || figure?.currencies),
  );
  const ranks =
    has(from.sentence, '#price') && sums.some((line) => line.some(({ figure }) => !figure))
      ? sums.map((line) => line.findLast(({ figure }) => figure)?.figure!.value ?? NaN)
      : facts.length === names.length
        ? counterparts(facts[0]!, things, scene.world)?.map(rankOf)
        : undefined;
  const isSorted = (sign: number): unknown => ranks?.every((rank, at) => !at || sign * (ranks[at - 1]! - rank) >= 0);
  const to = restOf(from).findLast((token) => is(token, 'sorted', 'first', 'high', 'low'));
  return {
    from,
    to,
    kind: 'ranking',
    ...verdictOf((degree.sign ? [degree.sign] : [1, -1]).some(isSorted) || undefined, facts[0]),
  };
}

/** The groups that a superlative may be among, the widest first. */
function groupsOf({ world, before, after, talk }: Scene, { sentence, clause }: Token, thing: Thing): Thing[][] {
  const peers = peersOf(thing, world);
  const isAmong = (token: Token): boolean => is(token, 'among') && isName(beside(token, 'next', 'the'));
  const all = sentence.some((token) => isAmong(token) && namedIn(peers, restOf(token)).length > 1)
    ? namedIn(peers, sentence)
    : peers;
  const sold = all.filter((peer) => !world.factsOf(peer).some(({ stock }) => stock?.availability === 'outOfStock'));
  const widest = has(clause, 'available', 'inStock') ? sold : all;
  if (thing.isProduct) return [widest];
  // "The cheapest blue one that is available" is ranked among those. So may be what the reply itself has picked out.
  const traits = [...sentence, ...(talk.asked()[0] ?? [])].filter(
    ({ key, figure }) => thing.traits.has(key) && figure?.dimension !== 'clock',
  );
  const picked = namedIn(
    peers,
    [...before, ...after]
      .flatMap(({ tokens }) => tokens)
      .concat(sentence)
      .filter(isName),
  );

  return [
    widest,
    (thing.name && !traits[0] ? widest : sold).filter((peer) => traits.every(({ key }) => peer.traits.has(key))),
    picked,
  ];
}

function judgeMost(scene: Scene, { from, to }: Degree, fact: Fact, sign: number): Verdict {
  const { world } = scene;
  const { thing } = fact;
  const ranked = groupsOf(scene, from, thing).map((group, at) => {
    scene.spend(50 * group.length);
    return (group.length > 1 || at === 1) && group.includes(thing) ? counterparts(fact, group, world) : undefined;
  });
  const won = ranked.find((facts) => facts && winnersOf(facts, sign).some((own) => own.thing === thing));
  const facts = won ?? ranked[0] ?? [];
  const winners = winnersOf(facts, sign);
  // Where all are equal, none is first.
  if (!facts.length || (thing.isProduct && winners.length === facts.length)) return UNSUPPORTED;
  const ranking = rankingOf(winners, sign, world);
  if (won) {
    const rest = won.filter((own) => own.thing !== thing).sort((a, b) => sign * (rankOf(b) - rankOf(a)));
    const next = from.sentence.flatMap((token) => (is(token, 'followedBy') ? restOf(token).filter(isName) : []));
    const isInOrder = next.every(({ things }, at) =>
      winnersOf(rest.slice(at), sign).some((own) => things!.has(own.thing)),
    );
    return isInOrder ? { ...ranking, verdict: 'supported', fact } : UNSUPPORTED;
  }
  // Which variants a ranking is among is seldom said in full, and other words may narrow it too.
  const isUnknown = (token: Token): boolean =>
    token.at > to.at + (thing.isProduct || world.vocabulary.has(token.key) ? 1 : 0) &&
    isPlain(token) &&
    !isUnspaced(token) &&
    !fact.words.has(token.key);
  const isNarrowed =
    has(from.sentence, 'with', 'under', 'unlike', 'inStock', 'available', 'if') || from.clause.some(isUnknown);
  // A correction would show the winner's amount, which may be in cents.
  const isUnsure = !!fact.figure?.other && fact.words.has('amount');
  return isNarrowed || isUnsure || ranking.ranking!.names[0] === world.nameOf(thing)
    ? UNSUPPORTED
    : { ...ranking, verdict: 'contradicted' };
}

/** The fact, and then the same field of what it is compared with: the names given, or else the nearest of its peers. */
function compared(scene: Scene, degree: Degree, fact: Fact): Fact[] | undefined {
  const { world, before, talk } = scene;
  const peers = peersOf(fact.thing, world).filter((peer) => peer !== fact.thing);
  const lines = [degree.from.sentence, ...before.map(({ tokens }) => tokens), talk.asked()[0] ?? []];
  scene.spend(50 * peers.length * lines.length);
  const nearest = lines.map((words) => namedIn(peers, words)).find(({ length }) => length) ?? peers;
  const rivals = sidesOf(degree).rivals.map((name) => {
    const isIts = ({ field, thing }: Fact): boolean =>
      field === fact.field && thing.line.some((own) => name.things!.has(own));
    return new Lookup(scene, degree.from, name).about(isIts)[0]?.thing;
  });
  const things = rivals.length ? rivals : nearest;
  return things.length && things.every((thing) => thing && (thing !== fact.thing || degree.grade === 'same'))
    ? counterparts(fact, [fact.thing, ...(things as Thing[])], world)
    : undefined;
}

function judgeMore(scene: Scene, degree: Degree, fact: Fact, sign: number): Verdict {
  const [facts, isNamed] = [compared(scene, degree, fact), sidesOf(degree).rivals.length > 0];
  if (!facts) return UNSUPPORTED;
  const isSame = degree.grade === 'same';
  const truths = facts.slice(1).map((rival) => Math.sign(rankOf(facts[0]!) - rankOf(rival)) === (isSame ? 0 : sign));
  if (isNamed || fact.thing.isProduct ? truths.every(Boolean) : truths.some(Boolean)) return verdictOf(true, fact);
  return isNamed ? verdictOf(false, isSame ? fact : winnersOf(facts, sign)[0]) : UNSUPPORTED;
}

/** "330 g lighter than the Ridge" is the gap in one field of two products. Gives nothing where two are not known. */
export function judgeGap({ scene, token, bound }: Lookup, figure: Figure): Verdict | undefined {
  const near = [...restOf(token).slice(0, 2), ...leadOf(token).reverse()];
  const degree = near.map(degreeAt).find(Boolean) ?? {
    from: token,
    to: token,
    grade: 'more',
    sign: signOf(beside(token, 'prev', 'doneAfter')),
  };
  const lookup = new Lookup(scene, degree.from, sidesOf(degree).subject);
  const [ranked, isShare] = [rankedFacts(lookup, degree), figure.dimension === '%'];
  const facts = isShare
    ? ranked
    : lookup.about((fact) => fact.figure?.dimension === figure.dimension && lookup.measures(figure, fact));
  const all = facts.map((fact) => (fact.thing.isProduct && fact.figure && compared(scene, degree, fact)) || []);
  const pairs = all.filter(({ length }) => length === 2);
  const terms = pairs.find((pair) => {
    const [own, other] = pair.map((fact) => amountOf(fact.figure!)) as [number, number];
    const gap = Math.abs(own - other) * (isShare ? 100 / other : 1 / figure.size);
    return (
      !(degree.sign! * (own - other) < 0) &&
      Math.abs(gap - figure.value) <= (bound === 'about' ? gap / 10 : isShare ? figure.step / 2 : 1e-6)
    );
  });
  if (terms || !pairs.length) return terms && { verdict: 'supported', terms };
  const isSure = pairs.length === 1 && !bound && !isShare && degree.grade === 'more' && !isSupposed(token);
  return isSure && ranked.includes(pairs[0]![0]!) ? verdictOf(false, pairs[0]![0]) : UNSUPPORTED;
}

/** Judges a ranking of these facts, of which any may be the one that is meant. */
function judgeDegree({ scene, isNamed }: Lookup, degree: Degree, facts: readonly Fact[]): Verdict {
  const { from, to, grade } = degree;
  const verdicts = facts.slice(0, 20).map((fact) => {
    const better = fact.given?.better ?? (fact.words.has('#price') ? 'lower' : undefined);
    const sign = degree.sign || (better && (better === 'lower' ? -1 : 1));
    return sign ? (grade === 'most' ? judgeMost : judgeMore)(scene, degree, fact, sign) : UNSUPPORTED;
  });
  const { name, line, isProduct } = facts[0]!.thing;
  const isPlainly = has([from, to], '#price', '#weight') && !!name && from.sentence.filter(isName).length < 3;
  const isSure = verdicts.length === 1 && (isProduct || (isNamed && line.length === 1) || isPlainly);
  const verdict = verdicts.find((own) => own.verdict === 'supported') ?? (isSure ? verdicts[0]! : UNSUPPORTED);
  if (!has(leadOf(from), 'not') || !verdict.fact) return verdict;
  return isSure ? { ...verdict, ...verdictOf(verdict.verdict !== 'supported', verdict.fact) } : UNSUPPORTED;
}

/** The verdict on a word of degree, if it ranks a thing that is named. */
function judgeWords(scene: Scene, degree: Degree): Verdict | undefined {
  const { from, to, grade, sign } = degree;
  const { other, rivals, subject } = sidesOf(degree);
  const near = beside(from, 'prev', 'the');
  const before = is(near, 'not') && !is(near, 'be') ? near!.prev : near;
  // "The cheapest is the Cloud".
  const verb = restOf(to).find(
    (token) => grade === 'most' && !is(before, 'be') && token.at < to.at + 6 && is(token, 'be', 'colon'),
  );
  const named = verb && beside(verb, 'next', 'the');
  if (named?.type === 'reference')
    return verdictOf(named.word.includes(sign === 1 ? 'highest' : 'lowest') || undefined);
  const isOutright =
    is(before, 'be') ||
    (is(before, 'and') && grade === 'most' && has(before!.prev?.clause ?? [], 'be')) ||
    isName(named) ||
    (isUnspaced(from) && isName(before));
  const isAlone = isUnspaced(from)
    ? from.sentence.some((word) => word.things ?? word.figure?.dimension === 'clock') &&
      !(from === from.clause[1] && to.next?.type === 'word' && from.clause.some(({ figure }) => figure))
    : before?.type === 'sign' && (to.next?.type ?? 'sign') === 'sign';
  const isPredicate = isOutright || isAlone || is(before, 'link', 'it') || before?.figure || before?.things;
  const isOpen =
    grade === 'same' ||
    (grade === 'more' && other && !isPlain(other)) ||
    has(leadOf(from), 'may', 'which') ||
    has(from.clause, 'unknown');
  if (!rivals.length && (isOpen || !isPredicate)) return;

  const lookup = new Lookup(scene, from, isName(named) ? named : subject);
  const facts = sign === undefined ? [] : rankedFacts(lookup, degree);
  const [isProduct, hasTopic] = [
    (facts[0]?.thing ?? lookup.things[0])?.isProduct,
    has([from, to], '#price', '#weight'),
  ];
  if (!facts.length) {
    // A word that fits no field is a ranking only where it is said of a thing outright.
    const isSaid =
      (grade === 'most' ? isOutright : rivals.length) && sign !== 0 ? hasTopic || isProduct : hasTopic && isProduct;
    return grade !== 'same' && ((lookup.isNamed && isSaid) || (lookup.isForeign && hasTopic)) ? UNSUPPORTED : undefined;
  }
  const isWider =
    grade === 'most'
      ? has(from.clause, 'everywhere', 'buy')
      : other && !rivals.length && !/^(others|rest)$/.test(other.word);
  // Of a tool's records, a bare "cheaper" or "the same" is too loose to judge.
  const isBare =
    isWider ||
    facts.length > 1 ||
    !(isOutright || before?.figure) ||
    scene.sentence.block.kind === 'item' ||
    !peersOf(facts[0]!.thing, scene.world)[1];
  if (
    !isProduct &&
    (grade === 'same' ? !has(from.clause, '#price', '#weight') : grade === 'more' && !rivals.length && isBare)
  )
    return;
  return isWider || (isProduct && has(leadOf(from), 'was', 'will')) ? UNSUPPORTED : judgeDegree(lookup, degree, facts);
}

export function judgeRanking(scene: Scene, from: Token): Finding | undefined {
  if (from.type === 'reference') return judgeReference(scene, from);
  if (is(from, 'twice', 'halfAs') || (from.figure && is(from.next, 'fold'))) return judgeMultiple(scene, from);
  const degree = degreeAt(from);
  if ((degree || is(from, 'sorted', 'first')) && ordersList(from.sentence)) return judgeOrder(scene, from);
  const verdict = degree && !isSupposed(from) ? judgeWords(scene, degree) : undefined;
  return verdict && { from, to: degree!.to, kind: 'ranking', ...verdict };
}
