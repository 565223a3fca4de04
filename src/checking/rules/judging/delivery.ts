import { type Fact, labelTokens } from '../evidence/things.js';
import { addDays, dateOf } from '../reading/days.js';
import { tokensIn } from '../reading/outline.js';
import { cuesOf, has, is, isCapitalised, isPlainWord, isUnspaced, type Token } from '../reading/token.js';
import { readText } from '../reading/tokens.js';
import type { TextDelivery } from '../types.js';
import { amountOf, boundAt, Lookup } from './lookup.js';
import { clauseAt, type Finding, isSupposed, type Scene, stepFrom, verdictOf } from './scene.js';
import { supportOf } from './support.js';

const DAY_SECONDS = 86_400;

const isTime = (token: Token): boolean => !!token.figure?.day || token.figure?.dimension === 's' || is(token, 'vague');

/** The dates of any tool's estimate, in the form of the kit's own. */
function estimateOf(fact: Fact, today: string): TextDelivery {
  const dates = fact.thing.facts.filter(
    (own) =>
      isEstimate(own) && (own === fact || own.field === fact.field || own.words.has('#start') || own.words.has('#end')),
  );
  const days = dates.flatMap(({ figure }) => dateOf(figure!.day!, today) ?? []).sort();
  const cutoff = fact.thing.facts.find(({ words, figure }) => words.has('#cutoff') && figure?.dimension === 'clock')
    ?.figure!.value;
  return {
    today,
    earliestDate: days[0],
    latestDate: days.at(-1),
    cutoff: cutoff === undefined ? cutoff : `${Math.floor(cutoff / 60)}:${cutoff % 60}`,
  };
}

const isEstimate = ({ figure, words, context, field, isArgument }: Fact): boolean =>
  !!figure?.day &&
  !isArgument &&
  !/delivered/.test(field) &&
  (words.has('#eta') ||
    (words.has('#arrival') && (words.has('estimat') || context.has('#shipping'))) ||
    (context.has('#shipping') && (words.has('#start') || words.has('#end'))));

/** Whether the times in a clause fit an estimate: `undefined` where they may, but it does not show that. */
function fitsDates(
  tokens: readonly Token[],
  times: readonly Token[],
  { today, earliestDate, latestDate = earliestDate }: TextDelivery,
): boolean | undefined {
  const days = times.map(({ figure }) =>
    figure?.day
      ? dateOf(figure.day, today)
      : figure && today && amountOf(figure) % DAY_SECONDS === 0
        ? addDays(today, Math.min(amountOf(figure) / DAY_SECONDS, 9999))
        : undefined,
  );
  const isMisnamed = times.some(
    ({ figure }, at) => figure?.day?.weekday !== undefined && new Date(days[at]!).getUTCDay() !== figure.day.weekday,
  );
  if (!earliestDate || days.includes(undefined) || isMisnamed) return;
  const [first, last] = [days[0]!, days.at(-1)!];
  const bound = first === last ? boundAt(tokens, tokens.indexOf(times[0]!)) : undefined;
  const until = bound === 'under' ? addDays(last, -1) : last;
  if (until < earliestDate) return false;
  if (bound === 'atLeast' || (first === last && tokens.some(({ written }) => /earliest|最 早/.test(written))))
    return first === earliestDate || undefined;
  return (until >= latestDate! && (bound === 'atMost' || bound === 'under' || first <= earliestDate)) || undefined;
}

/** Whether the place and the time to order by, where the sentence gives them, are those of the evidence. */
function fitsTerms({ tokens, world }: Scene, fact: Fact, { cutoff }: TextDelivery, arrival: readonly Token[]): boolean {
  const given = [
    ...(fact.given?.aliases ?? []),
    fact.label,
    ...fact.thing.source.facts.flatMap(({ value }) => (typeof value === 'string' ? value : [])),
  ];
  const places = new Set(
    given.flatMap((text) => readText(`${text}`.slice(0, 200), world.lexicon).map(({ key }) => key)),
  );
  return tokens.every((token, at) => {
    const before = tokens[at - 1];
    const isRegion = /^(region|zone|area)$/.test(before?.written ?? '') && (isCapitalised(token) || !!token.figure);
    const leads =
      is(before, 'in', 'covered') ||
      /^reach/.test(before?.written ?? '') ||
      (isUnspaced(token) && is(before, 'arrive'));
    const isPlace =
      isRegion ||
      (leads &&
        !token.names &&
        !/^(region|zone|area)$/.test(token.written) &&
        (isPlainWord(token)
          ? isCapitalised(token) || (isUnspaced(token) && arrival.includes(token) && isPlainWord(tokens[at + 1]))
          : (token.figure?.code?.length ?? 0) > 3));
    if (isPlace) return places.has(token.key);
    if (arrival.includes(token) || !has(clauseAt(tokens, at), 'order', '#cutoff')) return true;
    const [hours, minutes] = cutoff?.split(':').map(Number) ?? [];
    if (token.figure?.dimension === 'clock')
      return (
        token.figure.value <= hours! * 60 + minutes! && boundAt(tokens, at) !== 'over' && before?.written !== 'after'
      );
    return (
      !is(token, 'vague') && !(token.figure?.day && token.figure.day.offset !== 0) && token.figure?.dimension !== 's'
    );
  });
}

/** One of a check's ways to deliver, beside the one that counts. */
const isOption = ({ given, key }: Fact): boolean => given?.source === 'delivery' && !key;

/** The deliveries that a statement may be about. One that names no option is about the option that counts. */
function deliveriesAt(lookup: Lookup): Fact[] {
  const { tokens, world } = lookup.scene;
  const said = new Set(tokens.filter((token) => !is(token, 'arrive', '#shipping')).flatMap(({ cues }) => cues));
  const isNamed = ({ label }: Fact): boolean => cuesOf(labelTokens(label, world.lexicon)).some((cue) => said.has(cue));
  return lookup.about((fact) => (fact.delivery ? !isOption(fact) || isNamed(fact) : isEstimate(fact)));
}

/** Judges the clause at a word such as "arrive", if it says when or where something is delivered. */
export function judgeDelivery(scene: Scene, at: number): Finding[] {
  const { tokens, world, sentence } = scene;
  const word = tokens[at]!;
  const isHeaded =
    isTime(word) && has([...tokensIn(sentence.block.header), ...tokensIn(sentence.block.row?.[0])], 'arrive', '#eta');
  if (
    !isHeaded &&
    (!is(word, 'arrive', 'covered', '#eta') ||
      word.type === 'name' ||
      (word.text === '到' && !tokens.slice(0, at).some(isTime)))
  )
    return [];
  // The date may follow a colon, or be given again in brackets.
  let end = at;
  while (
    tokens[end + 1] &&
    (tokens[end + 1]!.clause === word.clause ||
      isTime(tokens[end + 1]!) ||
      tokens[end + 1]!.figure?.dimension === 'clock' ||
      (tokens[end + 2] && isTime(tokens[end + 2]!) && !/[;；]/.test(tokens[end + 1]!.text)) ||
      /[:：]/.test(tokens[end]!.text) ||
      /[:：]/.test(tokens[end + 1]!.text))
  )
    end++;
  let start = tokens.findIndex(({ clause }) => clause === word.clause);
  if (/[)）]/.test(tokens[start]!.text) && tokens[start - 3])
    start = tokens.findIndex(({ clause }) => clause === tokens[start - 3]!.clause);
  const whole = tokens.slice(start, end + 1);
  // In "tomorrow if you order by 4 PM", only the first time is the arrival's.
  const cut = whole.findIndex(
    (token) =>
      (token.start > word.start && is(token, 'if', 'order') && token.written !== 'order') ||
      (token.start > word.start && is(token, 'if')),
  );
  const ordered = whole.findLastIndex((token) => token.start < word.start && is(token, 'order') && isUnspaced(token));
  const clause = whole.slice(ordered + 1, cut < 0 ? undefined : cut);
  // In "December 22 (Tuesday)", the weekday only repeats the date.
  const weekdays = clause.flatMap(({ figure }) =>
    figure?.day?.month
      ? new Date(
          dateOf(figure.day, world.facts.find(({ delivery }) => delivery)?.delivery!.today ?? world.today) ?? NaN,
        ).getUTCDay()
      : [],
  );
  const times = clause.filter(
    (token) => isTime(token) && !(token.figure?.isSpelled && weekdays.includes(token.figure.day?.weekday ?? -1)),
  );
  const isOther =
    has(tokens, 'unknown') ||
    has(clause, '#is refunded', '#is returned', '#is sent', '#balance', 'was', 'unknown') ||
    clause.some(({ written }) => /^(been|已)$/.test(written)) ||
    is(tokens[at - 1], 'of', 'atLeast', 'if');
  if ((!times.length && !is(word, 'covered')) || isOther || (isSupposed(tokens, at) && !has(tokens, 'order')))
    return [];

  const lookup = new Lookup(scene, at);
  const facts = deliveriesAt(lookup);
  const isKits = facts.some(({ delivery }) => delivery) || world.sources.some(({ things }) => things[0]?.isProduct);
  const stated = clause.filter((token) => token === word || isTime(token) || is(token, 'estimate', 'promise', 'will'));
  const span = { from: tokens.indexOf(stated[0]!), to: tokens.indexOf(stated.at(-1)!), kind: 'delivery' } as const;
  const isLoose = has(clause, 'vague') || (has(tokens, 'promise') && !has(tokens, 'not'));
  if (!facts.some(({ delivery }) => delivery)) {
    // Days in transit, and the times of a flight or a visit, are figures like any other.
    const isFigure = times.every(
      (time) =>
        time.figure &&
        (time.figure.day
          ? !facts.length &&
            (!time.figure.isSpelled || world.byDimension.get('date')?.some(({ words }) => words.has('#arrival')))
          : !!supportOf(new Lookup(scene, tokens.indexOf(time)), time.figure)),
    );
    if (isFigure && !(times.length ? isLoose && !world.byDimension.has('clock') : isKits)) return [];
  }

  const isDenied = clause.some((token) => is(token, 'not') && token.start < Math.max(word.start, times[0]?.start ?? 0));
  const results = facts.map((fact): [boolean | undefined, Fact] => {
    const delivery = fact.delivery ?? estimateOf(fact, world.today);
    if (!fitsTerms(scene, fact, delivery, clause)) return [undefined, fact];
    if (!times.length)
      return [
        delivery.covered === undefined || (isDenied && delivery.available === false && delivery.covered)
          ? undefined
          : delivery.covered !== isDenied,
        fact,
      ];
    const truth =
      delivery.covered === false || delivery.available === false
        ? false
        : fitsDates(
            tokens,
            times.filter(({ figure }) => figure),
            delivery,
          );
    if (isDenied) return [truth === undefined ? truth : !truth, fact];
    const isWorded =
      has(whole, 'estimate') ||
      (has(tokens.slice(0, at), 'estimate') && !has(clause, 'will')) ||
      isHeaded ||
      (!fact.delivery && !clause.some((token) => is(token, 'will') && !isUnspaced(token)));
    const hasHour =
      clause.some((token, index) =>
        token.figure?.dimension === 'clock'
          ? !supportOf(lookup, token.figure)
          : token.figure?.dimension === '' && is(clause[index - 1], 'atMost'),
      ) || times.some((time) => is(tokens[stepFrom(tokens, tokens.indexOf(time), -1)], 'next'));
    return [isLoose || hasHour || (truth && !isWorded) ? undefined : truth, fact];
  });
  const [truth, fact] =
    results.find(([own]) => own) ?? (results.length && results.every(([own]) => own === false) ? results[0]! : []);
  const isSure = truth !== false || (fact!.delivery ? !isOption(fact!) : facts.length === 1);
  const main: Finding = { ...span, verdict: verdictOf(isSure ? truth : undefined), fact: isSure ? fact : undefined };
  // The time to order by, and a postcode, stand or fall with the statement.
  const terms = tokens.flatMap((token, index) =>
    truth &&
    (index < span.from || index > span.to) &&
    token.figure?.dimension === 'clock' &&
    has(clauseAt(tokens, index), 'order', '#cutoff')
      ? { ...main, from: index, to: index }
      : [],
  );
  return [main, ...terms];
}
