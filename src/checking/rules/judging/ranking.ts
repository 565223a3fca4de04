/** Rankings, and references, which the kit fills itself. Each value has to be known, and on one basis. */
import { fold } from '../../../core/data.js';
import { nameKey } from '../evidence/results.js';
import type { World } from '../evidence/world.js';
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
import { isClose, Lookup } from './lookup.js';
import { type Finding, type Scene, UNSUPPORTED, type Verdict, verdictOf } from './scene.js';
import { isAside } from './scope.js';

/** A ranking as the words put it. `sign` is 1 for high and -1 for low, and unknown where the word is. */
interface Degree {
  readonly from: Token;
  readonly to: Token;
  readonly grade: 'most' | 'more' | 'same';
  readonly sign?: number;
}

const rankOf = ({ rank, figure, given, isProse }: Fact): number =>
  rank ?? (figure && given?.source !== 'comparison' && !isProse && !figure.edge ? amountOf(figure) : NaN);

/** What a thing is ranked among: its list, the subjects, or what the same tool gave for the same question. */
function peersOf({ line: [, parent], list, source, isProduct }: Thing, { sources }: World): Thing[] {
  if (parent) return parent.children.filter((child) => child.list === list);
  const last = sources.findLastIndex(({ tool }) => tool === source.tool);
  const from =
    source.tool && isProduct
      ? sources.findLastIndex(({ entry }, at) => at < last && 'role' in entry && entry.role === 'user')
      : -1;
  const isRanked = ({ facts }: typeof source): boolean =>
    !facts.length || facts.some(({ given }) => !/delivery|earlier/.test(`${given?.source}`));
  const things = sources
    .slice(from + 1)
    .flatMap((own) =>
      own.tool === source.tool && !('role' in own.entry) && isRanked(own) ? own.things.slice(0, 1) : [],
    );
  return [...new Map(things.map((thing) => [thing.id ?? thing, thing])).values()];
}

/** The same field of each thing, if all can be compared. Where all prices have a unit price, that decides. */
function counterparts(fact: Fact, things: readonly Thing[], world: World): Fact[] | undefined {
  const areAlike = (facts: (Fact | undefined)[]): facts is Fact[] =>
    facts.every((own) => own && !Number.isNaN(rankOf(own))) &&
    new Set(facts.map((own) => `${own!.basis} ${own!.figure?.dimension} ${own!.figure?.currencies}`)).size === 1;
  return [`unit ${fact.field}`, fact.field]
    .map((field) => things.map((thing) => world.factsOf(thing).find((own) => own.field === field && !own.isProse)))
    .find(areAlike);
}

/** The first of some facts, with the names of all that share its place. */
function winnerOf(
  facts: readonly Fact[],
  sign: number,
  world: World,
): Required<Pick<Verdict, 'fact' | 'ranking'>> & { all: Fact[] } {
  const fact = facts.reduce((best, own) => (sign * (rankOf(own) - rankOf(best)) > 0 ? own : best));
  const all = facts.filter((own) => rankOf(own) === rankOf(fact));
  return {
    fact,
    all,
    ranking: { end: sign > 0 ? 'highest' : 'lowest', names: all.map(({ thing }) => world.nameOf(thing) ?? '') },
  };
}

function degreeAt(token: Token): Degree | undefined {
  const { prev, next, word } = token;
  const signOf = (own?: Token): number | undefined => (is(own, 'high') ? 1 : is(own, 'low') ? -1 : undefined);
  const degree = (grade: Degree['grade'], sign?: number, to = token): Degree => ({ from: token, to, grade, sign });
  const [grade, turn] = [
    is(token, 'most', 'least', 'superlative') ? 'most' : 'more',
    is(token, 'less', 'least') ? -1 : 1,
  ] as const;
  if (token.type !== 'word') return;
  if (is(token, 'superlative', 'comparative')) return degree(grade, signOf(token));
  if (is(token, 'same')) return degree('same', 1);
  if (is(token, 'wins')) return degree(word === 'wins' ? 'most' : 'more', 0);
  if (is(token, 'most', 'least', 'more', 'less')) {
    if (signOf(next)) return degree(grade, turn * signOf(next)!, next);
    if (is(token, 'than')) return degree('more', turn);
    // "The most pockets" counts something, and "the most popular" may mean anything.
    if (grade === 'most' && is(prev, 'the') && next?.cues.length)
      return degree(grade, is(next, 'talk') || (isPlain(next) && !next.word.endsWith('s')) ? undefined : turn, next);
  }
  // "Not as heavy as", and "比山脊轻", where the plain word compares.
  const than = leadOf(token, 12).findLast((own) => is(own, 'than', 'low', 'high', 'more') || own.text === '，');
  if (prev?.word === 'as' && next?.word === 'as' && is(prev.prev, 'not') && signOf(token))
    return degree('more', signOf(token));
  if (
    isUnspaced(token) &&
    is(than, 'than') &&
    !is(than, 'comparative') &&
    isName(than!.next) &&
    (signOf(token) || (isPlain(token) && prev!.things && !has(restOf(token), 'low', 'high', 'more')))
  )
    return degree('more', signOf(token));
  if (isPlain(token) && /..[^brtgnwu]est$/.test(word) && prev?.word === 'the') return degree('most');
  if (isPlain(token) && /(?<!^rath|^oth|^lat|^earli)er$/.test(word) && next?.word === 'than') return degree('more');
}

/** The facts that a ranking is by: those that its words fit, or that the figure beside it measures. */
function rankedFacts(lookup: Lookup, { from, to }: Degree): Fact[] {
  const topics = cuesOf([from, to]).filter((cue) => cue[0] === '#');
  const dimension = [...from.clause, ...restOf(to).slice(0, 8)].find(
    ({ figure, things }) => figure?.dimension && !things,
  )?.figure!.dimension;
  const about = (fits: (fact: Fact) => boolean): Fact[] =>
    lookup.about(
      (fact) =>
        !fact.isProse &&
        !fact.isArgument &&
        (fact.value === null || !Number.isNaN(rankOf(fact))) &&
        fits(fact) &&
        lookup.mentions(fact.thing),
    );
  if (topics.length) return about(({ words }) => topics.some((topic) => words.has(topic)));
  const worded = about((fact) => lookup.fit(fact) >= 0.6);
  return worded.length ? worded : about(({ figure }) => !!dimension && figure?.dimension === dimension);
}

/** Whether a sentence puts what follows it in order, so that it cannot be judged before that has ended. */
export const ordersList = (tokens: readonly Token[]): boolean =>
  tokens.some(
    (token) =>
      is(token, 'sorted') ||
      (is(token, 'first') && (isUnspaced(token) || is(token.prev, 'superlative', 'high', 'low'))) ||
      (is(token, 'superlative') && is(token.next, 'to') && is(token.next!.next, 'superlative', 'most', 'least')),
  );

/** Judges "cheapest first" and "sorted by price" against the names that follow, or the lines under it. */
function judgeOrder(scene: Scene, from: Token): Finding | undefined {
  const { sentence, after, world } = scene;
  const first =
    from.sentence.find((token) => (is(token, 'first') ? isUnspaced(token) : degreeAt(token)?.grade === 'most')) ?? from;
  const degree = degreeAt(first) ?? {
    from: first,
    to: first,
    grade: 'most',
    sign: +is(first, 'high') - +is(first, 'low'),
  };
  const lines = [...new Set(after.map(({ block }) => block))].filter(
    (own) => own.parent === sentence.block && own.kind !== 'text' && (!own.row || (own.header && own === own.row[0])),
  );
  const inline = restOf(from).filter(isName);
  const names = inline.length > 1 ? inline : lines.map(({ tokens }) => tokens.find(isName));
  if (names.length < 2) return;
  const facts = names.map((name) => name && rankedFacts(new Lookup(scene, first, name), degree)[0]);
  const ranks = facts.every(Boolean)
    ? counterparts(
        facts[0]!,
        facts.map((fact) => fact!.thing),
        world,
      )?.map(rankOf)
    : undefined;
  const isSorted = [1, -1].some(
    (sign) => degree.sign !== -sign && ranks?.every((rank, at) => !at || sign * (ranks[at - 1]! - rank) >= 0),
  );
  const to = restOf(from).findLast((token) => is(token, 'sorted', 'first', 'superlative', 'high', 'low'));
  return { from, to, kind: 'ranking', ...verdictOf(isSorted || undefined, facts[0]) };
}

function judgeMost({ world, before, after, talk }: Scene, { from, to }: Degree, fact: Fact, sign: number): Verdict {
  const { thing } = fact;
  const { sentence, clause } = from;
  const peers = peersOf(thing, world);
  const named = (words: readonly Token[]): Thing[] =>
    peers.filter((peer) => words.some(({ things }) => things?.has(peer)));
  const all = sentence.some(
    (token) => is(token, 'among') && isName(beside(token, 'next', 'the')) && named(restOf(token)).length > 1,
  )
    ? named(sentence)
    : peers;
  // "The cheapest blue one that is available" is ranked among those. So may be what the reply itself has picked out.
  const traits = [...sentence, ...(talk.asked()[0] ?? [])].filter(({ key }) => thing.traits.has(key));
  const isOnSale = (peer: Thing): boolean =>
    !world.factsOf(peer).some(({ stock }) => stock?.availability === 'outOfStock');
  const isOfSold = has(clause, 'available', 'inStock');
  const narrowed = thing.isProduct
    ? []
    : [
        all.filter((peer) => isOnSale(peer) && traits.every(({ key }) => peer.traits.has(key))),
        named([...before, ...after].flatMap(({ tokens }) => tokens).concat(sentence)),
      ];
  const ranked = [isOfSold ? all.filter(isOnSale) : all, ...narrowed].map((group, at) =>
    group.length > (at === 1 ? 0 : 1) && group.includes(thing) ? counterparts(fact, group, world) : undefined,
  );
  const won = ranked.find((facts) => facts && winnerOf(facts, sign, world).all.some((own) => own.thing === thing));
  const facts = won ?? ranked[0];
  if (!facts) return UNSUPPORTED;
  const { all: winners, ...winner } = winnerOf(facts, sign, world);
  // Where all are equal, none is first.
  if (thing.isProduct && winners.length === facts.length) return UNSUPPORTED;
  if (won) {
    const next = sentence.find((token) => is(token, 'followedBy'));
    const rest = won.filter((own) => own.thing !== thing).sort((a, b) => sign * (rankOf(b) - rankOf(a)));
    const isInOrder = (next ? restOf(next) : [])
      .filter(isName)
      .every(({ things }, at) =>
        rest.some((own) => things!.has(own.thing) && rest[at] && rankOf(own) === rankOf(rest[at])),
      );
    return isInOrder ? { ...winner, verdict: 'supported', fact } : UNSUPPORTED;
  }
  // Which variants a ranking is among is seldom said in full, and other words may narrow it too.
  const narrows = (token: Token): boolean =>
    is(token, 'with', 'under', 'unlike', 'inStock', 'available', 'if') ||
    (token.at > to.at + 1 &&
      token.clause === clause &&
      isPlain(token) &&
      !isUnspaced(token) &&
      !fact.words.has(token.key));
  return sentence.some(narrows) || world.nameOf(winner.fact.thing) === world.nameOf(thing)
    ? UNSUPPORTED
    : { ...winner, verdict: 'contradicted' };
}

/** The names after "than", or after "as" in "the same as". */
function rivalsOf({ from, grade }: Degree): { link?: Token; names: Token[] } {
  const isLink = (token: Token): boolean =>
    is(token, 'than', 'wins') || (/^(as|和|与|跟)$/.test(token.word) && (grade === 'same' || from.prev?.word === 'as'));
  const earlier = leadOf(from, Infinity)
    .filter((token) => isUnspaced(token) || token.word.startsWith('compared'))
    .reverse();
  const near = isUnspaced(from) ? [from, ...earlier] : [from, ...restOf(from), ...earlier];
  const link = near.find((token) => isLink(token) && beside(token, 'next', 'the')?.type !== 'sign');
  const names: Token[] = [];
  for (
    let name = link && beside(link, 'next', 'the');
    name?.things && !(names.length && is(name.next, 'be'));
    name = is(name.next, 'and') ? beside(name.next!, 'next', 'the') : undefined
  )
    names.push(name);
  const all = from.sentence.filter(isName);
  return {
    link,
    names: grade === 'same' && !names.length && all.length === 2 && has(from.sentence, 'and') ? all.slice(1) : names,
  };
}

/** The fact, and then the same field of what it is compared with: the names given, or else the nearest of its peers. */
function compared(scene: Scene, degree: Degree, fact: Fact, names: readonly Token[]): Fact[] | undefined {
  const { world, before, talk } = scene;
  const peers = peersOf(fact.thing, world).filter((peer) => peer !== fact.thing);
  const nearest = [degree.from.sentence, ...before.map(({ tokens }) => tokens), ...talk.asked().slice(0, 1)]
    .map((words) => peers.filter((peer) => words.some(({ things }) => things?.has(peer))))
    .find(({ length }) => length);
  const rivals = names.map(
    (name) =>
      new Lookup(scene, degree.from, name).about(
        ({ field, thing }) => field === fact.field && thing.line.some((own) => name.things!.has(own)),
      )[0]?.thing,
  );
  const things = names.length ? rivals : (nearest ?? peers);
  return things.length && things.every(Boolean)
    ? counterparts(fact, [fact.thing, ...(things as Thing[])], world)
    : undefined;
}

/** What a comparison is said of: the last name before it that it is not made with. */
const subjectOf = ({ from }: Degree, rivals: readonly Token[]): Token | undefined =>
  rivals.length
    ? leadOf(from, Infinity).findLast((token) => token.things && !rivals.includes(token) && !isAside(token))
    : undefined;

/** "330 g lighter than the Ridge" is the gap in one field of two products. Gives nothing where two are not known. */
export function judgeGap(lookup: Lookup, figure: Figure): Verdict | undefined {
  const { scene, token, bound } = lookup;
  const degree = [...restOf(token).slice(0, 2), ...leadOf(token).reverse()].map(degreeAt).find(Boolean) ?? {
    from: token,
    to: token,
    grade: 'more',
  };
  const { names } = rivalsOf(degree);
  const own = new Lookup(scene, degree.from, subjectOf(degree, names));
  const isShare = figure.dimension === '%';
  const facts = isShare
    ? rankedFacts(own, degree)
    : own.about((fact) => fact.figure?.dimension === figure.dimension && !fact.isProse && own.measures(figure, fact));
  const pairs = facts
    .flatMap((fact) => (fact.thing.isProduct && [compared(scene, degree, fact, names)]) || [])
    .filter((pair) => pair?.length === 2 && pair[0]!.figure) as Fact[][];
  const terms = pairs.find(([a, b]) => {
    const gap =
      Math.abs(amountOf(a!.figure!) - amountOf(b!.figure!)) * (isShare ? 100 / amountOf(b!.figure!) : 1 / figure.size);
    return (
      isClose(gap, figure.value) ||
      Math.abs(gap - figure.value) <= (bound === 'about' ? gap / 10 : isShare ? figure.step / 2 : 1e-9)
    );
  });
  if (terms) return { verdict: 'supported', terms };
  const isSure =
    pairs.length === 1 &&
    !bound &&
    !isShare &&
    degree.grade === 'more' &&
    rankedFacts(own, degree).includes(pairs[0]![0]!) &&
    !isSupposed(token);
  return pairs.length && (names.length || !scene.shown.length)
    ? verdictOf(isSure ? false : undefined, pairs[0]![0])
    : undefined;
}

/** Judges a word, if it ranks a thing that is named. */
export function judgeRanking(scene: Scene, from: Token): Finding | undefined {
  if (from.type === 'reference') return judgeReference(scene, from);
  const degree = degreeAt(from);
  if ((degree || is(from, 'sorted', 'first')) && ordersList(from.sentence)) return judgeOrder(scene, from);
  if (!degree || isSupposed(from)) return;
  const { to, grade } = degree;
  const { clause, sentence } = from;
  const found = (verdict: Verdict): Finding => ({ from, to, kind: 'ranking', ...verdict });
  const { link, names } = rivalsOf(degree);
  const near = beside(from, 'prev', 'the');
  const before = is(near, 'not') && !is(near, 'be') ? near!.prev : near;
  const isSaidOf = is(before, 'be');
  // "The cheapest is the Cloud".
  const verb =
    grade === 'most' && !isSaidOf
      ? restOf(to)
          .slice(0, 5)
          .find((token) => is(token, 'be', 'colon'))
      : undefined;
  const named = verb && beside(verb, 'next', 'the');
  if (named?.type === 'reference')
    return found(verdictOf(named.word.includes(degree.sign === 1 ? 'highest' : 'lowest') ? true : undefined));
  const isPredicate =
    isSaidOf ||
    is(before, 'link', 'it') ||
    before?.figure ||
    before?.things ||
    (isUnspaced(from) ? sentence.some(isName) : before?.type === 'sign' && (to.next?.type ?? 'sign') === 'sign');
  const other = link && beside(link, 'next', 'the');
  const isOpen =
    (grade === 'more' && link && !isPlain(other)) ||
    grade === 'same' ||
    has(leadOf(from), 'may', 'which') ||
    has(clause, 'unknown') ||
    !(named?.things || isPredicate);
  if (!names.length && isOpen) return;

  const lookup = new Lookup(scene, from, named?.things ? named : subjectOf(degree, names));
  const facts = degree.sign === undefined ? [] : rankedFacts(lookup, degree);
  const isProduct = (facts[0]?.thing ?? lookup.things[0])?.isProduct;
  const hasTopic = has([from, to], '#price', '#weight');
  if (!facts.length) {
    // A word that fits no field is a ranking only where it is said of a thing outright.
    const isOutright =
      (grade === 'most' ? isSaidOf || named?.things : names.length) && degree.sign !== 0 && (hasTopic || isProduct);
    const isOfNamed = lookup.naming && lookup.naming.reach !== 'before' && (isOutright || (hasTopic && isProduct));
    return grade !== 'same' && (isOfNamed || (lookup.isForeign && hasTopic)) ? found(UNSUPPORTED) : undefined;
  }
  const isWider =
    grade === 'most'
      ? has(clause, 'everywhere', 'buy')
      : link && !names.length && !/^(others|rest)$/.test(`${other?.word}`);
  // Of a tool's records, a bare "cheaper" or "the same" is too loose to judge.
  const isLoose =
    grade === 'same'
      ? !has(clause, '#price')
      : grade === 'more' &&
        !names.length &&
        (isWider ||
          facts.length > 1 ||
          peersOf(facts[0]!.thing, scene.world).length < 2 ||
          !(isSaidOf || before?.figure) ||
          scene.sentence.block.kind === 'item');
  if (!isProduct && isLoose) return;
  if (isWider || (isProduct && has(leadOf(from), 'was', 'will'))) return found(UNSUPPORTED);

  const isDenied = has(leadOf(from), 'not');
  const verdicts = facts.slice(0, 20).map((fact): Verdict => {
    const better = fact.given?.better ?? (fact.words.has('#price') ? 'lower' : undefined);
    const sign = degree.sign || (better && (better === 'lower' ? -1 : 1));
    const all = sign && grade !== 'most' ? compared(scene, degree, fact, names) : undefined;
    if (!all) return sign && grade === 'most' ? judgeMost(scene, degree, fact, sign) : UNSUPPORTED;
    const truths = all
      .slice(1)
      .map((rival) => Math.sign(rankOf(all[0]!) - rankOf(rival)) === (grade === 'same' ? 0 : sign));
    if (names.length || isProduct ? truths.every(Boolean) : truths.some(Boolean)) return verdictOf(true, fact);
    return verdictOf(
      names.length ? false : undefined,
      grade === 'same' ? fact : winnerOf(all, sign!, scene.world).fact,
    );
  });
  const { name, line } = facts[0]!.thing;
  const isSure =
    verdicts.length === 1 &&
    (isProduct || line.length === 1 || (hasTopic && !!name && sentence.filter(isName).length < 3));
  const verdict = verdicts.find((own) => own.verdict === 'supported') ?? (isSure ? verdicts[0]! : UNSUPPORTED);
  return found(
    isDenied && verdict.fact ? { ...verdict, ...verdictOf(verdict.verdict !== 'supported', verdict.fact) } : verdict,
  );
}

/** The newest fact that a key names, or else a label or an alias. */
function factNamed(facts: readonly Fact[], name: string): Fact | undefined {
  const known = facts.filter(
    ({ isProse, isArgument, words }) =>
      !isProse && !isArgument && (!words.has('#former') || /former|list|was/i.test(name)),
  );
  const isCalled = ({ key, label, given }: Fact): boolean =>
    [key, label, given?.aliases].flat().some((own) => typeof own === 'string' && fold(own) === fold(name));
  return known.findLast(({ key }) => key === name) ?? known.findLast(isCalled);
}

function resolve(scene: Scene, token: Token): Partial<Verdict> | undefined {
  const { world } = scene;
  const text = token.text.slice(2, -2).trim().replace(/\s+/g, ' ');
  scene.spend(5 * world.facts.length);
  // Both a label and an id may have "of" in them, so each is tried.
  for (const { index } of text.matchAll(/ of /gi)) {
    const things = world.names.thingsOf(nameKey(text.slice(index + 4), world.lexicon));
    const fact = factNamed(
      things.flatMap((thing) => world.factsOf(thing)),
      text.slice(0, index),
    );
    if (!fact) continue;
    // In "The Ridge costs {{price of metro}}", a reader would take it for the Ridge's.
    const lookup = new Lookup(scene, token);
    const isOthers =
      lookup.naming?.reach === 'own' &&
      !lookup.things.some((thing) => things.includes(thing)) &&
      !token.clause.some((word) => is(word, 'versus', 'than') && !isUnspaced(word));
    return isOthers || (lookup.isForeign && has(leadOf(token, Infinity), '#price', 'be')) ? undefined : { fact };
  }
  const deliveries = world.facts.filter(({ delivery }) => delivery);
  if (/^delivery$/i.test(text)) return { fact: deliveries.findLast(({ key }) => key === 'delivery') ?? deliveries[0] };
  const [, end, field] = /^(lowest|highest) (.+)$/i.exec(text) ?? [];
  const first = end && factNamed(world.facts, field!);
  const facts = first && counterparts(first, peersOf(first.thing, world), world);
  return facts ? winnerOf(facts, /^h/i.test(end!) ? 1 : -1, world) : undefined;
}

/** Fills `{{<field> of <id>}}`, `{{lowest <field>}}`, `{{highest <field>}}` and `{{delivery}}`. */
function judgeReference(scene: Scene, token: Token): Finding | undefined {
  const { fact, ranking } = resolve(scene, token) ?? {};
  if (fact?.figure)
    scene.shown.push({ figure: fact.figure, facts: [fact], words: fact.words, token, sentence: scene.sentence });
  return {
    from: token,
    kind: 'reference',
    ...(fact && fact.value !== null ? { verdict: 'supported', fact, ranking } : UNSUPPORTED),
  };
}
