import type { Fact, Thing } from '../evidence/things.js';
import { type Sentence, tokensIn } from '../reading/outline.js';
import { cuesOf, has, is, isPlainWord, isUnspaced, type Token } from '../reading/token.js';
import { holds } from '../answers/holds.js';
import { Lookup } from './lookup.js';
import { counterparts, nameOf, peersOf, rankOf, winnersOf } from './peers.js';
import { clauseAt, type Finding, follows, isSupposed, type Scene, stepFrom, verdictOf } from './scene.js';

/** A ranking as the words put it. With no `direction`, the words for it are unknown. */
interface Degree {
  readonly from: number;
  readonly to: number;
  readonly grade: 'most' | 'more' | 'same';
  readonly direction?: 'low' | 'high' | 'better';
}

const isName = ({ names }: Token): boolean => !!names;

function degreeAt({ tokens }: Scene, at: number): Degree | undefined {
  const [word, next] = [tokens[at]!, tokens[at + 1]];
  const directionOf = (token?: Token, isTurned = false): Degree['direction'] =>
    is(token, 'low', 'high') ? (is(token, 'low') === isTurned ? 'high' : 'low') : undefined;
  const own = { from: at, to: at, direction: directionOf(word) };
  if (word.type !== 'word') return;
  if (is(word, 'superlative')) return { ...own, grade: 'most' };
  if (is(word, 'comparative')) return { ...own, grade: 'more' };
  if (is(word, 'same')) return { ...own, grade: 'same', direction: 'low' };
  if (is(word, 'wins')) return { ...own, grade: word.written === 'wins' ? 'most' : 'more', direction: 'better' };
  const isLess = is(word, 'less', 'least') || word.written === 'less than';
  if (is(word, 'most', 'least', 'more', 'less') && directionOf(next))
    return {
      from: at,
      to: at + 1,
      grade: is(word, 'most', 'least') ? 'most' : 'more',
      direction: directionOf(next, isLess),
    };
  if (/^(more|less) than$/.test(word.written))
    return { ...own, grade: 'more', direction: word.written[0] === 'm' ? 'high' : 'low' };
  if (is(word, 'most', 'least') && is(tokens[at - 1], 'the') && next?.cues.length)
    return {
      from: at,
      to: at + 1,
      grade: 'most',
      direction:
        is(next, 'talk') || (isPlainWord(next) && !/s$/.test(next.written)) ? undefined : isLess ? 'low' : 'high',
    };
  if (
    own.direction &&
    isUnspaced(word) &&
    has(tokens.slice(0, at), 'than') &&
    !has(
      tokens.slice(
        tokens.findLastIndex((token, index) => index < at && is(token, 'than')),
        at,
      ),
      'low',
      'high',
    ) &&
    !is(tokens[at - 1], 'more')
  )
    return { ...own, grade: 'more' };
  if (
    isPlainWord(word) &&
    /..[^b]est$/.test(word.written) &&
    !/(qu|r|t|t|gg|n|w)est$/.test(word.written) &&
    tokens[at - 1]?.written === 'the'
  )
    return { ...own, grade: 'most' };
  if (
    isUnspaced(word) &&
    isPlainWord(word) &&
    tokens[at - 1]?.type === 'name' &&
    is(tokens[at - 2], 'than') &&
    !has(tokens.slice(at), 'low', 'high')
  )
    return { ...own, grade: 'more' };
  if (
    isPlainWord(word) &&
    /er$/.test(word.written) &&
    next?.written === 'than' &&
    !/^(rather|other|later|earlier)$/.test(word.written)
  )
    return { ...own, grade: 'more' };
}

/** The field that a ranking is by: the one that its words fit, or that of the figure beside it. */
function rankedFacts(scene: Scene, { from, to }: Degree, name?: Token): Fact[] {
  const { tokens } = scene;
  const lookup = new Lookup(scene, from, name);
  const topics = cuesOf(tokens.slice(from, to + 1)).filter((cue) => cue[0] === '#');
  const dimension = clauseAt(tokens, from).find((token) => token.figure && !token.names)?.figure!.dimension;
  const isRanked = (fact: Fact): boolean =>
    !fact.isProse && !fact.isArgument && (rankOf(fact) !== undefined || fact.value === null);
  const fits = (fact: Fact): boolean =>
    topics.length
      ? topics.some((topic) => fact.words.has(topic))
      : lookup.fit(fact) >= 0.6 || (!!dimension && fact.figure?.dimension === dimension);
  return lookup.about((fact) => isRanked(fact) && fits(fact)).filter(({ thing }) => lookup.scope.mentions(thing));
}

const endOf = ({ direction }: Degree, { given, words }: Fact): 'lowest' | 'highest' | undefined => {
  const better = given?.better ?? (words.has('#price') ? 'lower' : undefined);
  const end = direction === 'better' ? better : direction;
  return end && (end.startsWith('low') ? 'lowest' : 'highest');
};

/** The names in the list or table under a sentence, one for each line. A line with none breaks the order. */
const listedUnder = ({ block }: Sentence, after: readonly Sentence[]): (Token | undefined)[] =>
  [...new Set(after.map((sentence) => sentence.block))]
    .filter((own) => own.parent === block && own.kind !== 'text' && (!own.row || (own.header && own === own.row[0])))
    .map((own) => tokensIn(own).find(isName));

/** Whether a sentence puts what follows it in order, so that it cannot be judged before that has ended. */
export const ordersList = (tokens: readonly Token[]): boolean =>
  has(tokens, 'sorted') ||
  tokens.some(
    (token, at) =>
      (is(token, 'first') && (isUnspaced(token) || is(tokens[at - 1], 'superlative', 'high', 'low'))) ||
      (is(token, 'superlative') && is(tokens[at + 1], 'to') && is(tokens[at + 2], 'superlative', 'most', 'least')),
  );

/** Judges "cheapest first" and "sorted by price" against the names that follow. */
function judgeOrder(scene: Scene, at: number): Finding | undefined {
  const { tokens, sentence, after } = scene;
  const start = tokens.findIndex((token, index) =>
    is(token, 'first') ? isUnspaced(token) : degreeAt(scene, index)?.grade === 'most',
  );
  const degree = {
    from: at,
    to: at,
    grade: 'most',
    ...(start >= 0 &&
      (degreeAt(scene, start) ?? { from: start, to: start, direction: is(tokens[start], 'low') ? 'low' : 'high' })),
  } as Degree;
  const inline = tokens.slice(at).filter(isName);
  const names = inline.length > 1 ? inline : listedUnder(sentence, after);
  if (names.length < 2) return;
  const [fact] = names[0] ? rankedFacts(scene, degree, names[0]) : [];
  const facts =
    fact && names.map((name) => name && rankedFacts(scene, degree, name).find(({ field }) => field === fact.field));
  const ranks =
    facts?.every(Boolean) &&
    counterparts(
      fact!,
      facts.map((own) => own!.thing),
      scene.world,
    )?.map((own) => rankOf(own)!);
  const isSorted = (sign: number): boolean =>
    !!ranks && ranks.every((rank, index) => !index || sign * (rank - ranks[index - 1]!) >= 0);
  const truth = (degree.direction !== 'high' && isSorted(1)) || (degree.direction !== 'low' && isSorted(-1));
  const last = tokens.findLastIndex((token) => is(token, 'sorted', 'first', 'superlative', 'high', 'low'));
  return {
    from: at,
    to: Math.max(last, at),
    kind: 'ranking',
    verdict: verdictOf(truth || undefined),
    fact: truth ? fact : undefined,
  };
}

function judgeMost(
  scene: Scene,
  degree: Degree,
  fact: Fact,
  end: 'lowest' | 'highest',
): [boolean | undefined, Partial<Finding>?] {
  const { tokens, world, before, after } = scene;
  const peers = peersOf(fact.thing, world);
  const named = (words: readonly Token[]): Thing[] =>
    peers.filter((peer) => words.some((token) => world.names.thingsOf(token).has(peer)));
  const among = tokens.findIndex(
    (token, at) =>
      is(token, 'among') && tokens[stepFrom(tokens, at, 1, 'the')]?.names && named(tokens.slice(at)).length > 1,
  );
  const all = among >= 0 ? named(tokens) : peers;
  // "The cheapest blue one that is available" is ranked among those. So may be what the reply itself has picked out.
  const isSaid = (key: string): boolean =>
    fact.thing.traits.has(key) && [...tokens, ...(scene.talk.asked()[0] ?? [])].some((token) => token.key === key);
  const traits = fact.thing.isProduct ? [] : [...fact.thing.traits].filter(isSaid);
  const isOnSale = (thing: Thing): boolean => !thing.facts.some(({ stock }) => stock?.availability === 'out_of_stock');
  const isOfSold = has(clauseAt(tokens, degree.from), 'available', 'inStock');
  const isNarrowed = isOfSold || !fact.thing.isProduct;
  if (isOfSold && !isOnSale(fact.thing)) return [undefined];
  const groups = [
    all,
    all.filter((peer) => traits.every((key) => peer.traits.has(key)) && (!isNarrowed || isOnSale(peer))),
    ...(fact.thing.isProduct ? [] : [named([...before, ...after].flatMap((own) => own.tokens).concat(tokens))]),
  ];
  const ranked = groups.map((group) =>
    group.length > (group === groups[1] && !fact.thing.isProduct ? 0 : 1) && group.includes(fact.thing)
      ? counterparts(fact, group, world)
      : undefined,
  );
  const won = ranked.find(
    (facts) =>
      facts &&
      holds(
        end,
        rankOf(facts.find(({ thing }) => thing === fact.thing)!)!,
        facts.map((own) => rankOf(own)!),
      ),
  );
  const next = tokens.findIndex((token) => is(token, 'followedBy'));
  if (won && next >= 0) {
    const order = tokens
      .slice(next)
      .filter(isName)
      .map((name) => won.find(({ thing }) => world.names.thingsOf(name).has(thing)));
    const rest = won.filter(({ thing }) => thing !== fact.thing);
    return [
      order.every(
        (own) => own && rest.length && winnersOf(rest, end).includes(own) && rest.splice(rest.indexOf(own), 1),
      ) || undefined,
    ];
  }
  const facts = won ?? ranked[0];
  if (!facts) return [undefined];
  const winners = winnersOf(facts, end);
  // Where all are equal, none is first.
  if (fact.thing.isProduct && winners.length === facts.length && facts.length > 1) return [undefined];
  const isPlain = tokens.every(
    (token, at) =>
      at < degree.from - 9 ||
      !(
        is(token, 'with', 'under', 'unlike', 'inStock', 'available', 'if') ||
        (at > degree.to &&
          isPlainWord(token) &&
          !isUnspaced(token) &&
          !fact.words.has(token.key) &&
          at > degree.to + 1 &&
          token.clause === tokens[degree.to]!.clause)
      ),
  );
  return [
    won ? true : isPlain && nameOf(winners[0]!.thing, world) !== nameOf(fact.thing, world) ? false : undefined,
    { fact: won ? fact : winners[0], ranking: { end, names: winners.map(({ thing }) => nameOf(thing, world) ?? '') } },
  ];
}

function judgeMore(
  scene: Scene,
  degree: Degree,
  fact: Fact,
  end: 'lowest' | 'highest',
  others: readonly Token[],
): [boolean | undefined, Partial<Finding>?] {
  const { world, before, tokens, talk } = scene;
  const peers = peersOf(fact.thing, world).filter((peer) => peer !== fact.thing);
  const nearest = [tokens, ...before.map((sentence) => sentence.tokens), ...talk.asked().slice(0, 1)]
    .map((words) => peers.filter((peer) => words.some((token) => world.names.thingsOf(token).has(peer))))
    .find(({ length }) => length);
  const rivals = others.map(
    (name) => rankedFacts(scene, degree, name).find(({ field }) => field === fact.field)?.thing,
  );
  const things = others.length ? rivals : (nearest ?? peers);
  const facts =
    things.length && things.every(Boolean)
      ? counterparts(fact, [fact.thing, ...(things as Thing[])], world)
      : undefined;
  if (!facts) return [undefined];
  const kind = degree.grade === 'same' ? 'same' : end === 'lowest' ? 'lower' : 'higher';
  const truths = facts.slice(1).map((other) => holds(kind, rankOf(facts[0]!)!, [rankOf(other)!]));
  const isTrue = others.length || fact.thing.isProduct ? truths.every(Boolean) : truths.some(Boolean);
  const winners = winnersOf(facts, end);
  return [
    isTrue || (others.length ? false : undefined),
    isTrue || degree.grade === 'same' ? { fact } : { fact: winners[0], terms: facts },
  ];
}

/** Judges the word at a place, if it ranks a thing that is named. */
export function judgeRanking(scene: Scene, at: number): Finding | undefined {
  const { tokens, world, sentence } = scene;
  const degree = degreeAt(scene, at);
  if ((degree || is(tokens[at], 'sorted', 'first')) && ordersList(tokens)) return judgeOrder(scene, at);
  if (!degree || isSupposed(tokens, at)) return;
  const { from, to, grade } = degree;
  const clause = clauseAt(tokens, at);
  const than = tokens.findIndex(
    (token, index) =>
      (is(token, 'than', 'wins') ||
        / than$|^undercuts$/.test(token.written) ||
        (grade === 'same' && /^(as|和|与|跟)$/.test(token.written))) &&
      (index >= from || isUnspaced(token) || token.written.startsWith('compared')) &&
      tokens[stepFrom(tokens, index, 1, 'the')]?.type !== 'sign',
  );
  const others: Token[] = [];
  for (
    let index = stepFrom(tokens, than, 1, 'the');
    than >= 0 && tokens[index]?.names && !(others.length && is(tokens[index + 1], 'be'));
    index = is(tokens[index + 1], 'and') ? stepFrom(tokens, index + 1, 1, 'the') : -1
  )
    others.push(tokens[index]!);
  const names = tokens.filter((token) => isName(token) && !others.includes(token));
  if (grade === 'same' && !others.length && names.length === 2 && has(tokens, 'and')) others.push(names.pop()!);

  const place = stepFrom(tokens, from, -1, 'the');
  const before = tokens[is(tokens[place], 'not') && !is(tokens[place], 'be') ? place - 1 : place];
  const verb = tokens.findIndex((token, index) => index > to && (is(token, 'be') || /[:：]/.test(token.text)));
  const named =
    verb >= 0 && verb < to + 6 && !is(before, 'be') && grade === 'most'
      ? tokens[stepFrom(tokens, verb, 1, 'the')]
      : undefined;
  const span = { from, to, kind: 'ranking' } as const;
  if (named?.type === 'reference')
    return {
      ...span,
      verdict: verdictOf(named.written.includes(degree.direction === 'low' ? 'lowest' : 'highest') || undefined),
    };
  if (follows(tokens, at, 'was', 'will') && scene.world.facts[0]?.thing.isProduct && names.length)
    return { ...span, verdict: 'unsupported' };
  const isPredicate =
    is(before, 'be', 'link', 'it') ||
    !!before?.figure ||
    !!before?.names ||
    (isUnspaced(tokens[at]) && names.length > 0) ||
    (before?.type === 'sign' && (tokens[to + 1]?.type ?? 'sign') === 'sign') ||
    others.length > 0;
  if (
    !(named?.names || isPredicate) ||
    (grade === 'same' && !others.length) ||
    (!others.length && grade === 'more' && than >= 0 && !isPlainWord(tokens[stepFrom(tokens, than, 1, 'the')]))
  )
    return;
  if ((follows(tokens, at, 'may', 'unknown', 'which') || has(clause, 'unknown')) && !others.length) return;

  const subject = named?.names
    ? named
    : others.length
      ? (names.findLast(({ start }) => start < tokens[from]!.start) ?? names[0])
      : undefined;
  const facts = degree.direction ? rankedFacts(scene, degree, subject) : [];
  const { scope } = new Lookup(scene, at, subject);
  const hasTopic = cuesOf(tokens.slice(from, to + 1)).some((cue) => /^#(price|weight)/.test(cue));
  if (!facts.length) {
    // A word that fits no field is a ranking only where it is said of a thing outright.
    const isOutright =
      (grade === 'most' ? is(before, 'be') || named?.names : others.length) &&
      degree.direction !== 'better' &&
      (hasTopic || !!scope.things[0]?.isProduct);
    if (grade === 'same') return;
    return (scope.things.length &&
      scope.naming!.reach !== 'before' &&
      (isOutright || (hasTopic && scope.things[0]!.isProduct))) ||
      (scope.isForeign && hasTopic)
      ? { ...span, verdict: 'unsupported' }
      : undefined;
  }
  if (
    than >= 0 &&
    !others.length &&
    grade === 'more' &&
    !/^(others|rest)$/.test(tokens[stepFrom(tokens, than, 1, 'the')]?.written ?? '')
  )
    return facts[0]!.thing.isProduct ? { ...span, verdict: 'unsupported' } : undefined;
  if (
    grade === 'more' &&
    !others.length &&
    !facts[0]!.thing.isProduct &&
    (facts.length > 1 ||
      !peersOf(facts[0]!.thing, world).slice(1).length ||
      (!is(before, 'be') && !before?.figure) ||
      sentence.block.kind === 'item')
  )
    return;
  if (grade === 'most' && has(clause, 'everywhere', 'buy')) return { ...span, verdict: 'unsupported' };
  if (grade === 'same' && !hasTopic && !facts[0]!.thing.isProduct && !has(clause, '#price')) return;
  const results = facts.slice(0, 20).map((fact): [boolean | undefined, Partial<Finding>?] => {
    const end = endOf(degree, fact);
    return !end || rankOf(fact) === undefined
      ? [undefined]
      : grade === 'most'
        ? judgeMost(scene, degree, fact, end)
        : judgeMore(scene, degree, fact, end, others);
  });
  // Which variants a ranking is among is seldom said in full, so a false one is not corrected.
  const isVariant = !facts[0]!.thing.name && !!facts[0]!.thing.parent?.name;
  const [truth, more] =
    results.find(([own]) => own) ??
    (results.length === 1 &&
    (facts[0]!.thing.isProduct ||
      !facts[0]!.thing.parent ||
      (names.length + others.length < 3 && hasTopic && !isVariant))
      ? results[0]!
      : [undefined]);
  const isDenied = follows(tokens, at, 'not');
  return truth === undefined
    ? { ...span, verdict: 'unsupported' }
    : { ...span, ...more, terms: undefined, verdict: verdictOf(truth !== isDenied) };
}
