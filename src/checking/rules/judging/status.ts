/** That an order or an action is in some state. Only a result supports it, never the model's word. */
import { isVoid, isWrite } from '../evidence/world.js';
import { cuesOf, has, is, leadOf, restOf, statesOf } from '../reading/words.js';
import type { Fact, Source, Thing, Token } from '../shapes.js';
import { errorWith, hasJustFailed, isPremature, isUnderWay, speaksOf } from './attempts.js';
import { type Finding, isRefused, type Scene, UNSUPPORTED, type Verdict, verdictOf } from './scene.js';
import { Scope, subjectsOf, treeOf } from './scope.js';
import { actionBefore, DONE, GRAVE, isId, isStatement, STAGES } from './statements.js';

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

const isStatus = ({ words, tokens, stock, isArgument }: Fact): boolean =>
  words.has('#status') && !!tokens && !stock && !isArgument;

const isPending = (fact: Fact): boolean => isStatus(fact) && has(fact.tokens!, '#is pending');

/** In a list of refunds, "completed" says that one was made. */
const isFinished = ({ value, context, thing }: Fact, states: readonly string[]): boolean =>
  /^(complete|succe)/i.test(`${value}`) &&
  states.includes('#is refunded') &&
  !isWrite(thing.source) &&
  (context.has('#is refunded') || has(thing.source.tool!, '#is refunded'));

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
    // A refund may be "issued" while it is still pending.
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
  const states = [actionBefore(from), nouns].find(({ length }) => length) ?? (isOfStatus ? [DONE] : statesOf([from]));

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
