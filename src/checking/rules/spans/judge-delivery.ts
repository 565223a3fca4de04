import type { Truth } from '../text/figures.js';
import { judgeCoverage, judgeDays } from '../text/judge-delivery.js';
import type { Token } from '../text/tokens.js';
import type { Subject } from './evidence.js';
import type { Fact } from './facts.js';
import { isFigure } from './figures.js';
import { type Finding, forEach, type Judged, type Reading } from './finding.js';
import { beside, clauseOf, isName, isSlight, phraseOf, type Placed } from './sentence.js';
import { conditionOf, isInDoubt, isMatterOfTaste, isNegated } from './stance.js';
import { cuesOf, is, isChinese, isContent } from './word.js';

const isDays = (word: Placed): boolean =>
  isFigure(word) &&
  (/^(date|workdays)$/.test(word.quantity.word) || (word.quantity.word === 'time' && word.quantity.size >= 60));

/** In "order today" and 今天下单 the day is that of the order. */
const isOfOrder = (words: readonly Placed[], word: Placed): boolean =>
  [1, -1].some((step) => {
    const other = beside(
      words,
      word,
      step as 1 | -1,
      (next) => isSlight(next) || is('filler:by', 'bound', 'pronoun:it', 'figure', 'day')(next),
    );
    return (
      is('order')(other) && isChinese(other) === (step === 1) && !/^your$/i.test(words[other!.index - 1]?.raw ?? '')
    );
  });

const isArrival = (words: readonly Placed[], word: Placed): boolean =>
  (is('day', 'weekday')(word) || (isDays(word) && !is('filler:of')(words[word.index + 1]))) && !isOfOrder(words, word);

const asToken = (word: Placed): Token =>
  word.quantity ?? { role: word.role as 'day' | 'weekday', word: word.sense || 'NaN' };

/** The delivery that the words name, such as an express one. Where they name none, it is the first. */
function deliveryOf({ facts }: Subject, cues: readonly string[]): Fact | undefined {
  const all = facts.filter(({ delivery }) => delivery);
  const isPickup = cues.includes('#pickup');
  const scores = all.map(({ labelCues }) =>
    labelCues.has('#pickup') === isPickup ? cues.filter((cue) => labelCues.has(cue)).length + 1 : 0,
  );
  const best = Math.max(...scores, 1);
  return all[scores.indexOf(best)];
}

/** Whether the words name a place or a service that the fact is not about: "in Paris", "express delivery". */
function isElsewhere(words: readonly Placed[], clause: readonly Placed[], { labelCues }: Fact): boolean {
  return clause.some((word) => {
    if (
      !(isContent(word) || word.role === 'stranger') ||
      word.cues.some((cue) => labelCues.has(cue) || cue === '#destination')
    )
      return false;
    const before = beside(words, word, -1, isSlight);
    if (isChinese(word))
      return (
        is('word')(word) &&
        (is('delivery:arrive')(before) || is('filler:to')(before) || /^(加急|特快|[快速])/.test(word.raw))
      );
    const isPlace =
      (is('filler:to', 'filler:in')(before) || /to$/.test(before?.raw ?? '')) &&
      (/^\p{Lu}/u.test(word.raw) || word.role === 'code');
    return isPlace || /^(express|priority|expedited|rush|economy|international(ly)?|worldwide|abroad)$/i.test(word.raw);
  });
}

/** A condition that the estimate has anyway: the order is placed now, or by the cutoff. */
function isUsualCondition(reading: Reading, isSupported: (word: Placed) => boolean): boolean {
  const { words } = reading;
  const condition = conditionOf(words);
  const timing = words.filter((word) => (is('day', 'weekday')(word) || isFigure(word)) && isOfOrder(words, word));
  const isNow = timing.every((word) =>
    isFigure(word) ? isSupported(word) : word.role === 'day' && word.sense === '0',
  );
  const isOrder = condition.some(is('order')) && condition.every((word) => !isFigure(word) || timing.includes(word));
  return isNow && (!condition.length || isOrder || isMatterOfTaste(condition));
}

/** The words to hide: the times, and the verb with its "should" or "not" where nothing else that is checked stands between. */
function extentOf(words: readonly Placed[], verb: Placed, times: readonly Placed[]): [Placed, Placed] {
  const [from = verb, to = verb] = [times[0], times.at(-1)];
  const [start, end] = [Math.min(verb.index, from.index), Math.max(verb.index, to.index)];
  const isCrowded = words
    .slice(start, end)
    .some(
      (word) =>
        !times.includes(word) && (is('figure', 'reference', 'stock', 'code', 'filler:colon')(word) || isName(word)),
    );
  if (isCrowded) return [from, to];
  let first = words[start]!;
  const isAuxiliary = (word?: Placed): boolean => is('tense', 'not')(word) || /^(be|to)$/.test(word?.raw ?? '');
  while (isAuxiliary(words[first.index - 1]) && !/^['’]/.test(words[first.index - 1]!.raw))
    first = words[first.index - 1]!;
  return [first, words[end]!];
}

function judgeArrival(words: readonly Placed[], verb: Placed, times: readonly Placed[], { delivery }: Fact): Truth {
  const negated = isNegated(words, verb) || times.some((time) => isNegated(words, time));
  if (!times.length) return judgeCoverage(delivery!, negated);
  const said = words.filter(({ clause }) => clause >= verb.clause && clause <= times.at(-1)!.clause);
  if (words.some(is('tense:promise')) || said.some(is('tense:past')))
    return negated ? undefined : judgeDays({ times: times.map(asToken), negated, estimated: false }, delivery!);
  const before = beside(words, times[0]!, -1, isSlight);
  const after = words[times.at(-1)!.index + 1];
  const limit = [before, isChinese(after) || after?.raw === '内' ? after : undefined].find(
    (word) => is('bound', 'filler:by')(word) || word?.raw === '内',
  );
  const bound = limit?.raw === '内' ? 'max' : limit?.sense;
  const isRange =
    times.length === 2 &&
    words
      .slice(times[0]!.index, times[1]!.index)
      .some((word) => is('filler:to', 'join:or', 'join:and')(word) || /^[-–]$/.test(word.raw));
  // A flat "it arrives tomorrow" is a promise.
  const estimated = words.some((word) => is('tense:estimate')(word) && word.clause <= times.at(-1)!.clause);
  return judgeDays({ times: times.map(asToken), isRange, bound, negated, estimated }, delivery!);
}

const isFree = ({ sole, given }: Fact): Truth =>
  sole ? sole.quantity.value === 0 : /^(free|免费|包邮)$/i.test(`${given.value}`) || undefined;

/** "We deliver to Leeds" and "it cannot be delivered" state delivery with no day, and "it delivers value" does not. */
function statesCoverage(words: readonly Placed[], verb: Placed): boolean {
  if (!/^(deliver|ships? to|配送|送货|送到|送达)/i.test(verb.raw)) return false;
  const next = beside(
    words,
    verb,
    1,
    (word) => (isSlight(word) && word.raw !== 'there') || is('pronoun:it', 'verb:is', 'not')(word),
  );
  const isBare = !next || (next.role === 'join' && isNegated(words, verb));
  if (isChinese(verb)) return phraseOf(words, verb).some(is('not', 'tense:estimate')) || is('filler:to')(next);
  return (
    / to$/.test(verb.raw) ||
    is('filler:to', 'stock:available')(next) ||
    next?.raw === 'there' ||
    (isBare && !/y$/.test(verb.raw))
  );
}

/** A bare 到 after a day, as in 明天就能到. Between two days it is "to". */
const isBareArrival = (words: readonly Placed[], word: Placed): boolean =>
  word.raw === '到' &&
  !is('day', 'weekday', 'figure')(words[word.index + 1]) &&
  clauseOf(words, word).some((other) => other.index < word.index && isArrival(words, other) && other.sense !== '0');

/** "It will be yours by Friday" promises a day with no word for delivery. */
function namesDayOfGoods(words: readonly Placed[], time: Placed): boolean {
  const isAhead = is('weekday', 'day:1', 'day:2')(time);
  const clause = clauseOf(words, time);
  return isAhead && clause.some(is('name', 'stranger', 'pronoun:it', 'pronoun:they', 'order'));
}

/** The phrases that say when, whether or at what cost something is delivered. */
export function judgeDelivery(reading: Reading, isSupported: (figure: Placed) => boolean): Judged[] {
  const { words, evidence } = reading;
  const verbs = words.filter(
    (word) => word.role === 'delivery' || word.raw.toLowerCase() === 'shipping' || isBareArrival(words, word),
  );
  const everyone = [...evidence.subjects.keys()];
  const delivered = everyone.filter((index) => evidence.subjects[index]!.facts.some(({ delivery }) => delivery));
  const verbOf = (time: Placed): Placed | undefined => {
    const own = verbs.filter((verb) => verb.clause === time.clause && verb.sense !== 'free');
    const nearest = own.sort((a, b) => Math.abs(a.index - time.index) - Math.abs(b.index - time.index))[0];
    // "It will not arrive tomorrow, but on Friday"
    return (
      nearest ??
      (clauseOf(words, time).some(is('verb:does', 'verb:has'))
        ? undefined
        : verbs.findLast(({ index }) => index < time.index))
    );
  };
  const arrivals = words.filter((word) => isArrival(words, word));

  const promises = arrivals
    .filter((time) => !verbOf(time) && namesDayOfGoods(words, time))
    .map((time): Judged => ({ kind: 'delivery', first: time, last: time }));

  const stated = verbs.flatMap((verb) => {
    const own = arrivals.filter((time) => verbOf(time) === verb);
    const groups = [...new Set(own.map(({ clause }) => clause))].map((clause) =>
      own.filter((time) => time.clause === clause),
    );
    if (verb.sense === 'free' ? groups.unshift([]) : !groups.length && statesCoverage(words, verb)) groups[0] ??= [];

    return groups.map((times): Judged => {
      const anchor = times[0] && times[0].clause !== verb.clause ? times[0] : verb;
      const [first, last] = extentOf(words, anchor, times);
      const { subjects, isStated } = reading.about(verb);
      const clause = clauseOf(words, anchor);
      const nearby = words.filter(
        (word) =>
          word.clause === anchor.clause ||
          (word.clause === anchor.clause - 1 && !clauseOf(words, word).some((other) => arrivals.includes(other))),
      );
      const isPlainly = !isInDoubt(words, anchor) && isUsualCondition(reading, isSupported);
      const finding = forEach(
        subjects.length || (isStated && reading.hasNamed) ? subjects : delivered.slice(0, 1),
        evidence,
        (subject): Finding => {
          if (verb.sense === 'free' && !times.length) {
            const fees = subject.facts.filter(
              ({ labelCues, delivery }) => labelCues.has('#shipping') && !delivery && !labelCues.has('#pickup'),
            );
            const fee = fees.find(isFree) ?? fees[0];
            const isOpen =
              isPlainly && !conditionOf(words).length && !isNegated(words, verb) && !clause.some(is('bound', 'terms'));
            return fee && isOpen && !isElsewhere(words, clause, fee) ? { truth: isFree(fee), fact: fee } : {};
          }
          const fact = deliveryOf(subject, cuesOf(nearby));
          if (!fact || !isPlainly || verb.sense === 'dispatch' || isElsewhere(words, nearby, fact)) return {};
          return { truth: judgeArrival(words, anchor, times, fact), fact };
        },
      );
      return { kind: 'delivery', first, last, ...finding };
    });
  });
  return [...promises, ...stated];
}
