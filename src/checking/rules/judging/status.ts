/** That an order or an action is in some state. Only a result supports it, never the model's word. */
import { isVoid, isWrite } from '../evidence/world.js';
import type { Sentence } from '../reading/outline.js';
import { beside, cuesOf, has, is, isSupposed, isUnspaced, leadOf, restOf, statesOf } from '../reading/words.js';
import type { Fact, Source, Thing, Token } from '../shapes.js';
import { errorWith, hasJustFailed, isPremature, isUnderWay, speaksOf } from './attempts.js';
import { type Finding, isRefused, type Scene, UNSUPPORTED, type Verdict, verdictOf } from './scene.js';
import { Scope, subjectsOf, treeOf } from './scope.js';

const DONE = '#is done';
/** The states of an order, of which it has one at a time. */
const STAGES = /shipped|delivered|cancelled|pending/;
/** What a call shows only if its name or its result says so. Trades have too many words for other changes. */
const GRAVE = /shipped|delivered|cancelled|pending|refunded|returned|paid|approved|failed|ready/;
/** What else shows a state. */
const IMPLIED: Record<string, readonly string[]> = {
  '#is shipped': ['#is delivered'],
  '#is changed': ['#is exchanged', '#is added', '#is removed'],
  '#is exchanged': ['#is changed'],
  '#is added': ['#is changed', '#is booked', '#is refunded'],
  '#is removed': ['#is changed', '#is cancelled'],
  '#is approved': ['#is refunded'],
  '#is paid': ['#is booked', '#is changed', 'charg'],
  '#is booked': ['confirm', 'activ'],
};
const PARTICIPLE = /ed$|^(sent|paid|set|reset|frozen|pending|processing|complete)$| /;

const isStatus = ({ words, tokens, stock, isArgument }: Fact): boolean =>
  words.has('#status') && !!tokens && !stock && !isArgument;

const isPending = (fact: Fact): boolean => isStatus(fact) && has(fact.tokens!, '#is pending');

/** In a list of refunds, "completed" says that one was made. */
const isFinished = ({ value, context, thing }: Fact, states: readonly string[]): boolean =>
  /^(complete|succe)/i.test(`${value}`) &&
  states.includes('#is refunded') &&
  !isWrite(thing.source) &&
  (context.has('#is refunded') || has(thing.source.tool!, '#is refunded'));

const isId = (token?: Token): boolean => !!token?.things && !!token.figure;

/** Whether a word is in one of several alternatives, or in a list of conditions. */
function isCondition(word: Token, { block: { parent } }: Sentence): boolean {
  const lead = parent?.tokens.at(-1)?.sentence ?? [];
  return (
    restOf(word).some((other) => is(other, 'or') && is(other.prev, 'comma')) ||
    has(lead.at(-2)?.clause ?? [], 'if') ||
    lead.some((other) => /^(one|any)$/.test(other.word) && is(other.next, 'of')) ||
    lead.some(({ word }) => /^(possible|conditions|if)$/.test(word))
  );
}

/** Whether a word says that something is in a state, or was done. */
function isStatement({ world, sentence }: Scene, word: Token): boolean {
  const { next } = word;
  const isState = statesOf([word]).length > 0;
  // A word that is another record's status says the same of this one, where it stands alone or after "is" or 已.
  const isAlone = is(word.prev, 'done', 'colon', 'dash') || (!word.prev && !!sentence.block.header);
  if (world.statuses.has(word.key) && isAlone && (isUnspaced(word) || (next?.type ?? 'sign') === 'sign'))
    return !isSupposed(word) && !isCondition(word, sentence);
  if (is(word, 'allDone') && !word.at) return !next || next.type === 'sign';
  if (
    word.type !== 'word' ||
    isCondition(word, sentence) ||
    !(isState || (PARTICIPLE.test(word.word) && !word.senses.length)) ||
    isSupposed(word)
  )
    return false;
  const [before, lead] = [beside(word, 'prev', 'not', 'all'), leadOf(word)];
  const isLabelled =
    has([...leadOf(word, 3), ...(sentence.block.header?.tokens ?? [])], '#status') &&
    !word.sentence.some((other) => is(other, 'will', 'may', 'if') || /^(→|only|confirm\w*)$/.test(other.word));
  // "KL-5588: delivered", or the state alone in a row.
  const isTagged =
    (isUnspaced(word) || (next?.type ?? 'sign') === 'sign' || !!next?.figure?.day) &&
    (is(before, 'colon') && isId(word.sentence[0])
      ? GRAVE.test(`${statesOf([word])}`)
      : STAGES.test(`${statesOf([word])}`) &&
        (before
          ? isId(
              is(before, 'colon', 'dash', 'open')
                ? beside(before, 'prev', 'close')
                : isUnspaced(word)
                  ? before
                  : undefined,
            )
          : !!sentence.block.header));
  if (isTagged && !has(lead, 'will', 'may', '#is pending') && (isUnspaced(word) || PARTICIPLE.test(word.word)))
    return true;
  if (isUnspaced(word)) {
    const done = lead.slice(-8).findLast((other) => is(other, 'done') || statesOf([other]).length);
    return (
      !is(before, 'will', 'may', '#is pending') &&
      (is(is(done, 'doneAfter') ? before : done, 'done') ||
        is(next, 'doneAfter') ||
        isLabelled ||
        (word.prev?.text === '正在' && is(word, '#is shipped')))
    );
  }
  const isAsked = lead.some(
    (other) =>
      /^(confirm|confirmation|verify|check)$/.test(other.word) &&
      (!other.prev || other.prev.type === 'sign' || is(other.prev, 'will', 'to', 'and')),
  );
  const { tag, isVerbLast } = world.lexicon.languages.at(-1)!;
  const isEnglish = /^(en|zh|ja)/.test(tag);
  // "Was booked on May 11" and "was created 2 days ago" only date a record, and the date is checked.
  const isDated =
    is(before, 'was') &&
    is(word, DONE, '#is booked') &&
    (next?.word === 'in' ||
      restOf(word).some(
        (other) => other.clause === word.clause && other.figure && !other.things && !other.figure.currencies,
      ));
  if (
    (isEnglish && !PARTICIPLE.test(word.word)) ||
    isDated ||
    has(lead.slice(-4), 'will', 'may') ||
    isAsked ||
    (/^(too|\w+ing)$/.test(`${next?.word}`) && !statesOf([next!]).length && !is(next, '#shipping'))
  )
    return false;
  // "Orders that have been delivered" only says which are meant.
  const isRelative = ({ word, prev, next }: Token): boolean =>
    /^(that|which)$/.test(word) && prev?.type === 'word' && is(next, 'done') && !is(next, 'it', 'we', 'you');
  if (lead.some(isRelative)) return false;
  const isPerfect = /^(been|i've|we've|have|has)$/.test(`${before?.word}`);
  // A verb that no table has counts only in "I have …", and in "your … has been …".
  if (!isState)
    return (
      isPerfect &&
      (before!.word === 'been'
        ? has(lead, 'doneAfter') || word.clause.some((other) => other.word === 'your')
        : is(before, 'we') || is(before!.prev, 'we'))
    );
  // "Prices have changed" reports no action.
  if (/^ha(s|ve)$/.test(`${before?.word}`) && !has(lead, 'we', 'you') && is(word, '#is changed', '#is sent'))
    return false;
  if (is(word, 'done') || is(before, 'done', 'we') || (isVerbLast && has(lead, 'done'))) {
    const isPresent =
      lead.some((other) => is(other, 'the', 'it', 'we', 'close') || other.things) &&
      !is(word, DONE, '#is sent', '#is paid', '#is added', '#is changed', '#is refunded');
    return isPerfect || !isEnglish || isPresent || is(before, 'was', 'we');
  }
  // "It shipped this morning".
  if (word.word === 'shipped' && (is(before, 'it', 'order') || before?.things)) return true;
  if (word.prev?.word === 'already' && GRAVE.test(`${statesOf([word])}`)) return true;
  const opens =
    !word.at &&
    !is(word, '#is pending') &&
    (sentence.block.kind === 'text'
      ? (/^[.!]$/.test(`${next?.text}`) && GRAVE.test(`${statesOf([word])}`)) ||
        is(next, 'the') ||
        !!next?.figure ||
        !!next?.things
      : GRAVE.test(`${statesOf([word])}`) && !!next?.next?.figure?.day);
  return isLabelled || opens;
}

/** Whether the evidence shows a state: of `things`, or of anything where none is named. */
function judge(scope: Scope, states: readonly string[], things: readonly Thing[]): Verdict {
  const [{ world, spend }, word] = [scope.scene, scope.token];
  spend(5 * world.facts.length);
  const related = new Set(things.flatMap((thing) => [...treeOf(thing), ...thing.line]));
  const wanted = [word.cues[0] ?? word.key, word.key, ...states, ...states.flatMap((state) => IMPLIED[state] ?? [])];
  const isOpen = (tokens: readonly Token[] = []): boolean =>
    has(tokens, 'not', 'will', 'may', 'trial') ||
    (has(tokens, '#is failed') && !states.includes('#is failed')) ||
    (is(tokens[0], '#is pending') && !!tokens[1] && !is(tokens[1], 'open') && !states.includes('#is pending'));

  // What is still pending has been asked for, and no more.
  const isSubmitted = /^(提交|申请|submit|request|initiat)$/.test(word.key);

  const facts = world.facts.filter(
    ({ thing, isProse, isArgument }) =>
      thing.source.call && !thing.source.hasFailed && !isProse && !isArgument && (!things.length || related.has(thing)),
  );
  const shows = (fact: Fact): boolean => {
    const { tokens, flag, figure, words, field } = fact;
    // A key such as `已退订` says what was done to its value.
    if (!flag && !figure && !(tokens && field.startsWith('已')))
      return (
        (isStatus(fact) ||
          /type|result|message|msg|comment|状态|结果/.test(field) ||
          (!field && isWrite(fact.thing.source))) &&
        !isOpen(tokens) &&
        (cuesOf(tokens ?? []).some((cue) => wanted.includes(cue)) || isFinished(fact, states))
      );
    // A flag, a date or an amount under a key such as `cancelled`, `shipped_at` or `refund`.
    const isPaidBack = wanted.includes('#is refunded') && figure?.dimension === 'money' && figure.value < 0;
    return (
      !isVoid(fact.thing.source) &&
      !(figure?.dimension === 'money' && !isSubmitted && world.factsOf(fact.thing).some(isPending)) &&
      figure?.dimension !== 'id' &&
      !/expect|estimat|schedul|promis/.test(field) &&
      (isPaidBack ||
        (/ed\b|refund\b|^已|^paid/.test(field) &&
          wanted.some((cue) => cue !== DONE && words.has(cue)) &&
          figure?.value !== 0))
    );
  };
  // Of a list of orders in different states, the text has to say which it means.
  const isInDoubt = (own: Fact): boolean =>
    !things.length &&
    !leadOf(word).some(({ figure }) => figure && !figure.currencies) &&
    (has(word.clause, 'all') || !scope.mentions(own.thing)) &&
    facts.some(
      (other) =>
        isStatus(other) &&
        other.thing !== own.thing &&
        other.field === own.field &&
        other.thing.line[1] === (own.thing.line[1] ?? null) &&
        other.thing.list === own.thing.list &&
        !shows(other),
    );
  // "It is booked in economy" and "it was paid with a card" describe a booking or a payment that a result has.
  const describes =
    is(word, '#is booked', '#is paid') &&
    is(word.prev, 'be') &&
    word.prev!.word !== 'been' &&
    /^(in|with|by|as|using)$/.test(`${word.next?.word}`);
  const fact = facts.findLast((own) => (shows(own) && !isInDoubt(own)) || (describes && own.context.has(states[0]!)));
  if (fact) return verdictOf(true, fact);

  // No other success stands in for a call that has just failed.
  const isOutdone = !things.length && hasJustFailed(world, word);
  const didIt = (source: Source): boolean => {
    const isNew = world.turn.includes(source);
    const own = statesOf(source.tool!).filter((state) => !/delivered|pending|done/.test(state));
    const top = source.facts.filter(({ thing }) => thing.line.length === 1);
    // A tool with no verb in its name has done something only if its result says so.
    const acts =
      statesOf(source.tool!).length > 0 ||
      top.some(
        ({ field }) =>
          (isNew || /ed$/.test(field)) && /^(ok|success|message|status|result|结果|状态|\w+ed|)$/.test(field),
      );
    const isNamed = own.some((state) => wanted.includes(state));
    const isVague = states.length
      ? states.includes(DONE) || (!own.length && !GRAVE.test(`${states}`))
      : is(word, 'allDone') || (isNew && cuesOf(source.tool!).some((cue) => cuesOf(word.clause).includes(cue)));
    const isHeld = top.some(
      (fact) =>
        (fact.flag === false && !fact.field.includes(' ') && wanted.some((cue) => fact.words.has(cue))) ||
        (isPending(fact) && !isSubmitted && word.key !== 'issu' && /cancelled|refunded|shipped/.test(`${own}`)),
    );
    const isOfThem =
      !things.length ||
      source.things.every(({ names }) => !names.length) ||
      source.things.some((thing) => related.has(thing)) ||
      world.names
        .thingsOf(source.things[0]!.id)
        .some((thing) => related.has(thing) && thing.id === source.things[0]!.id) ||
      source.facts.some(({ figure }) => things.some(({ names }) => names.includes(figure?.code ?? '')));
    return (
      (isNamed || (acts && isVague && (isSubmitted || !top.some(isUnderWay)))) &&
      !isHeld &&
      isOfThem &&
      (!isOutdone || (isNew && own.length > 0) || speaksOf(word, source))
    );
  };
  const source = world.sources.findLast((own) => isWrite(own) && didIt(own));
  if (source) return verdictOf(true, source.facts.find(isStatus) ?? source.facts[0]);
  const error = errorWith(world, word, wanted);
  if (error) return verdictOf(true, error);
  const [status, second] = facts.filter(
    (own) => isStatus(own) && (things.includes(own.thing) || !things.length) && !isWrite(own.thing.source),
  );
  return status && !second && STAGES.test(`${states}`) && STAGES.test(`${statesOf(status.tokens!)}`)
    ? verdictOf(false, status)
    : UNSUPPORTED;
}

/** Judges a word, if it says that an order or an action is in some state. */
export function judgeStatus(scene: Scene, from: Token): Finding | undefined {
  if (isPremature(scene.world, from)) return { from, kind: 'status', ...UNSUPPORTED };
  if (!isStatement(scene, from)) return;
  const { world } = scene;
  const { clause } = from;
  // In "the cancellation has been processed", the noun says what was done.
  const isOfStatus = has(clause, '#status') && is(from, '#is changed');
  const isVague = statesOf([from]).every((state) => state === DONE) || isOfStatus;
  const nouns = statesOf(isVague ? clause.filter((word) => word !== from) : []).filter((state) =>
    /cancelled|returned|exchanged|refunded/.test(state),
  );
  const states = nouns.length ? nouns : isOfStatus ? [DONE] : statesOf([from]);

  const hasStatus = ({ things, isPart }: Token): boolean =>
    !isPart &&
    [...(things ?? [])]
      .slice(0, 20)
      .flatMap(treeOf)
      .some((thing) => world.factsOf(thing).some(isStatus));
  const scope = new Scope(scene, from);
  // A cell or an item is about what its row or heading names.
  const around =
    scene.sentence.block.kind !== 'text' && scope.isNamed && (GRAVE.test(`${states}`) || !states[0])
      ? scope.naming!.clues
      : [];
  const subjects = subjectsOf(from).filter(isId);
  const object = restOf(from).find((word) => word.clause === clause && (isId(word) || is(word, 'to')));
  const ids =
    subjects.length > 1 || subjects[0]?.clause === clause
      ? subjects
      : object?.things
        ? [object]
        : [...leadOf(from, Infinity).reverse(), ...around].filter(hasStatus).slice(0, 1);
  const verdicts = (ids.length ? ids.map(({ things }) => [...things!]) : [[]]).map((things) =>
    judge(scope, states, things),
  );
  const isOfUnknown = clause.some(
    ({ figure, things }) => figure?.dimension === 'id' && !things && !world.byCode.has(figure.code!),
  );
  const verdict =
    isOfUnknown && !verdicts[0]!.fact?.thing.source.hasFailed
      ? UNSUPPORTED
      : (verdicts.find(isRefused) ?? verdicts[0]!);
  // That something was not done needs no result, unless one says that it was.
  if (
    has(leadOf(from), 'not') ||
    is(from.next, 'not') ||
    (is(from.sentence[0], 'not') && has(leadOf(from, Infinity), 'or'))
  ) {
    const { fact } = verdict;
    const isSo =
      !isRefused(verdict) &&
      fact &&
      isStatus(fact) &&
      /shipped|cancelled|delivered/.test(`${states}`) &&
      (ids.length || world.byField.get(fact.field)?.length === 1);
    return isSo ? { from, kind: 'status', ...verdictOf(false, fact) } : undefined;
  }
  // A product's own dates and features are no actions.
  const isOfProduct =
    !world.sources.some(({ call }) => call) &&
    !has(clause, 'we', 'order') &&
    !STAGES.test(`${states}`) &&
    scope.things.length > 0;
  return isOfProduct ? undefined : { from, kind: 'status', ...verdict };
}
