/** When and where something is delivered. The date has to cover the whole estimate, with its place and its cutoff. */
import { addDays, dateOf, DAY_SECONDS, weekdayOf } from '../reading/days.js';
import { readText } from '../reading/tokens.js';
import {
  amountOf,
  beside,
  boundOf,
  cuesOf,
  has,
  is,
  isCapitalised,
  isPlain,
  isSupposed,
  isUnspaced,
  leadOf,
} from '../reading/words.js';
import type { Fact, Token } from '../shapes.js';
import type { TextDelivery } from '../types.js';
import { Lookup } from './lookup.js';
import { type Finding, type Scene, UNSUPPORTED, type Verdict, verdictOf } from './scene.js';
import { supportOf } from './support.js';

const isTime = (token?: Token): boolean =>
  !!token?.figure?.day || token?.figure?.dimension === 's' || is(token, 'vague');
const isClock = (token?: Token): boolean => token?.figure?.dimension === 'clock';

const isEstimate = ({ figure, words, context, field, isArgument }: Fact, today: string): boolean =>
  !!figure?.day &&
  !isArgument &&
  !/delivered/.test(field) &&
  (field !== 'delivery date' || dateOf(figure.day, today)! >= today) &&
  (words.has('#eta') ||
    (words.has('#arrival') && words.has('estimat')) ||
    (context.has('#shipping') && ['#arrival', '#start', '#end', 'expect', 'estimat'].some((cue) => words.has(cue))));

/** The dates of any tool's estimate, in the form of the kit's own. */
function estimateOf(fact: Fact, { world }: Scene): TextDelivery {
  const [facts, { today }] = [world.factsOf(fact.thing), world];
  const dates = facts.filter(
    (own) =>
      isEstimate(own, today) &&
      (own.field.replace(/ (from|to)$/, '') === fact.field.replace(/ (from|to)$/, '') ||
        own.words.has('#start') ||
        own.words.has('#end')),
  );
  const days = dates.flatMap(({ figure }) => dateOf(figure!.day!, today) ?? []).sort();
  const minutes = facts.find(({ words, figure }) => words.has('#cutoff') && figure?.dimension === 'clock')?.figure!
    .value;
  return {
    today,
    earliestDate: days[0],
    latestDate: days.at(-1),
    cutoff: minutes === undefined ? minutes : `0:${minutes}`,
  };
}

/** Whether the times in a clause fit an estimate: `undefined` where they may, but it does not show that. */
function fitsDates(
  times: readonly Token[],
  { today, earliestDate, latestDate = earliestDate }: TextDelivery,
): boolean | undefined {
  const days = times.map(({ figure }) => {
    const count = amountOf(figure!) / DAY_SECONDS;
    const date = figure!.day
      ? dateOf(figure!.day, figure!.day.month ? earliestDate : today)
      : today && count % 1 === 0
        ? addDays(today, Math.min(count, 9999))
        : undefined;
    return (figure!.day?.weekday ?? weekdayOf(date)) === weekdayOf(date) ? date : undefined;
  });
  if (!earliestDate || !days.length || days.includes(undefined)) return;
  const [first, last] = [days[0]!, days.at(-1)!];
  const bound = first === last ? boundOf(times[0]!) : undefined;
  const until = bound === 'under' ? addDays(last, -1) : last;
  if (until < earliestDate) return false;
  if (bound === 'atLeast' || (first === last && times[0]!.sentence.some(({ word }) => /earliest|最早/.test(word))))
    return first === earliestDate || undefined;
  return (until >= latestDate! && (bound === 'atMost' || bound === 'under' || first <= earliestDate)) || undefined;
}

/** Whether the place and the time to order by, where the sentence gives them, are those of the evidence. */
function fitsTerms(
  { world }: Scene,
  { given, label, thing }: Fact,
  { cutoff }: TextDelivery,
  arrival: readonly Token[],
): boolean {
  const texts = [given?.aliases, label, thing.source.facts.map(({ value }) => value)]
    .flat()
    .filter((text) => typeof text === 'string');
  const places = new Set(texts.flatMap((text) => readText(text.slice(0, 200), world.lexicon).map(({ key }) => key)));
  const isRegion = (token?: Token): boolean => /^(region|zone|area)$/.test(`${token?.word}`);
  const [hours, minutes] = `${cutoff}`.split(':').map(Number);
  return arrival[0]!.sentence.every((token) => {
    const { prev, next, figure } = token;
    const leads = is(prev, 'in', 'covered') || prev?.key === 'reach' || (isUnspaced(token) && is(prev, 'arrive'));
    const isProper = isPlain(token)
      ? isCapitalised(token) || (isUnspaced(token) && arrival.includes(token) && isPlain(next))
      : (figure?.code?.length ?? 0) > 3;
    if (isRegion(prev) ? isCapitalised(token) || figure : leads && isProper && !token.things && !isRegion(token))
      return places.has(token.key);
    if (arrival.includes(token) || !has(token.clause, 'order', '#cutoff') || has(token.clause, '#is shipped'))
      return true;
    if (isClock(token))
      return figure!.value <= hours! * 60 + minutes! && boundOf(token) !== 'over' && prev?.word !== 'after';
    return !isTime(token) || (figure?.day?.offset === 0 && !is(token, 'vague'));
  });
}

/** The words that say when it arrives. The date may follow a colon, and the time to order by is not among them. */
function arrivalAt(word: Token): Token[] {
  const { sentence, clause } = word;
  const goesOn = (token: Token): boolean =>
    token.clause === clause ||
    isTime(token) ||
    isClock(token) ||
    (isTime(token.next) && !is(token, 'stop')) ||
    is(token, 'colon') ||
    is(token.prev, 'colon');
  const end = sentence.find(
    (token) =>
      token.at > word.at &&
      (!goesOn(token) || (is(token, 'if', 'order') && token.word !== 'order' && !is(token, 'under'))),
  );
  const start = ((is(clause[0], 'close') && leadOf(clause[0]!, 3)[0]) || word).clause[0]!;
  const ordered = leadOf(word).findLast((token) => is(token, 'order') && isUnspaced(token));
  return sentence.slice(ordered ? ordered.at + 1 : start.at, end?.at);
}

/** Judges the clause at a word such as "arrive", if it says when or where something is delivered. */
export function judgeDelivery(scene: Scene, word: Token): Finding[] | undefined {
  const { world } = scene;
  const { header, row } = scene.sentence.block;
  const { sentence } = word;
  const isHeaded = isTime(word) && has([...(header?.tokens ?? []), ...(row?.[0]!.tokens ?? [])], 'arrive', '#eta');
  const isExpected =
    word.word === 'expected' &&
    word.next?.figure?.isSpelled &&
    world.facts.some((fact) => isEstimate(fact, world.today));
  if (
    !isHeaded &&
    !isExpected &&
    (!is(word, 'arrive', 'covered', '#eta') ||
      (word.text === '到' && (word.next?.figure || !leadOf(word, Infinity).some(isTime))))
  )
    return;
  const clause = arrivalAt(word);
  const lookup = new Lookup(scene, word);
  // One of a check's ways to deliver counts only where it is named.
  const isOption = ({ given, key }: Fact): boolean => given?.source === 'delivery' && !key;
  const said = cuesOf(sentence.filter((token) => !is(token, 'arrive', '#shipping')));
  const facts = lookup.about((fact) =>
    fact.delivery
      ? !isOption(fact) || cuesOf(readText(fact.label, world.lexicon)).some((cue) => said.includes(cue))
      : isEstimate(fact, world.today),
  );
  // In "3月11日周三", the weekday only repeats the date.
  const times = clause.filter((token) => isTime(token) && !(token.figure?.isSpelled && token.prev?.figure?.day?.month));
  const isOther =
    has(sentence, 'unknown') ||
    has(clause, '#is refunded', '#is returned', '#is sent', '#balance', 'was') ||
    clause.some((token) => /^(been|已)$/.test(token.word)) ||
    is(word.prev, 'of', 'atLeast', 'if') ||
    (word.word === 'covered' && word.next?.word === 'by');
  if (
    (!times.length && !is(word, 'covered') && !has(word.clause, 'available')) ||
    isOther ||
    (isSupposed(word) && !has(sentence, 'order'))
  )
    return;

  const isLoose = has(clause, 'vague') || (has(sentence, 'promise') && !has(sentence, 'not'));
  if (!facts.some(({ delivery }) => delivery)) {
    // "Arrived at the depot at 06:42" tells of an event.
    const event = clause.find(isClock);
    const told = event && !has(clause, 'will', 'estimate') && supportOf(new Lookup(scene, event), event.figure!);
    if (told && !told.words.has('#eta')) return;
    // Days in transit, a day that has passed, and the times of a flight or a visit are figures like any other.
    if (
      !facts.length &&
      world.facts.some(({ figure, words }) => /date|clock/.test(`${figure?.dimension}`) && words.has('#arrival'))
    )
      return;
    const isFigure = (time: Token): boolean => {
      const { day, isSpelled } = time.figure ?? {};
      const fact = time.figure && supportOf(new Lookup(scene, time), time.figure);
      return (
        !!(day && !facts.length && !isSpelled) ||
        (!!fact && (!day || (!isSpelled && !isEstimate(fact, world.today) && !has(clause, 'will', 'estimate'))))
      );
    };
    if (times.length ? times.every(isFigure) && !(isLoose && !world.byDimension.has('clock')) : !world.hasProducts)
      return;
  }

  const isDenied = clause.some((token) => is(token, 'not') && token.at < Math.max(word.at, times[0]?.at ?? 0));
  const namesHour = (token: Token): boolean =>
    isClock(token) ? !supportOf(lookup, token.figure!) : token.figure?.dimension === '' && is(token.prev, 'atMost');
  const isFiner = isLoose || clause.some(namesHour) || times.some((time) => is(beside(time, 'prev'), 'next'));
  const verdicts = facts.map((fact): Verdict => {
    const delivery = fact.delivery ?? estimateOf(fact, scene);
    const { covered, available } = delivery;
    if (!fitsTerms(scene, fact, delivery, clause)) return UNSUPPORTED;
    if (!times.length)
      return verdictOf(
        covered === undefined || (isDenied && covered && available === false) ? undefined : covered !== isDenied,
        fact,
      );
    const truth =
      covered !== false &&
      available !== false &&
      fitsDates(
        times.filter(({ figure }) => figure),
        delivery,
      );
    if (isDenied) return verdictOf(truth === undefined ? truth : !truth, fact);
    const promises = clause.some((token) => is(token, 'will') && !isUnspaced(token));
    const isWorded =
      has(clause, 'estimate') || isHeaded || (!promises && (!fact.delivery || has(leadOf(word, Infinity), 'estimate')));
    return verdictOf(isFiner || (truth && !isWorded) ? undefined : truth, fact);
  });
  const isSure = verdicts.every(({ fact }) => fact) && (facts[0]?.delivery ? !isOption(facts[0]) : facts.length === 1);
  const verdict = verdicts.find((own) => own.verdict === 'supported') ?? (isSure ? verdicts[0]! : UNSUPPORTED);
  const stated = clause.filter((token) => token === word || isTime(token) || is(token, 'estimate', 'promise', 'will'));
  // The time to order by stands or falls with the statement.
  const terms =
    verdict.verdict === 'supported'
      ? sentence.filter((token) => isClock(token) && has(token.clause, 'order', '#cutoff'))
      : [];
  return [{ from: stated[0]!, to: stated.at(-1) }, ...terms.map((from) => ({ from }))].map((span) => ({
    ...span,
    ...verdict,
    kind: 'delivery',
  }));
}
