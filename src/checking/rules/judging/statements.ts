/** Which words say that an order or an action is in some state, and do not ask about it, offer it or state a rule. */
import type { Sentence } from '../reading/outline.js';
import { beside, has, is, isSupposed, isUnspaced, leadOf, restOf, statesOf } from '../reading/words.js';
import type { Token } from '../shapes.js';
import type { Scene } from './scene.js';

export const DONE = '#is done';
/** The states of an order, of which it has one at a time. */
export const STAGES = /shipped|delivered|cancelled|pending/;
/** What a call shows only if its name or its result says so. Trades have too many words for other changes. */
export const GRAVE = /shipped|delivered|cancelled|pending|refunded|returned|paid|approved|failed|ready/;
const PARTICIPLE = /ed$|^(sent|paid|set|reset|frozen|pending|processing|complete)$| /;

export const isId = (token?: Token): boolean => !!token?.things && !!token.figure;

/** The action that a word calls a success, as in "your cancellation went through" and "booking confirmed". */
export function actionBefore(word: Token): string[] {
  const noun = is(word, 'succeeded') ? beside(word, 'prev', 'be') : undefined;
  const subject = is(noun, 'done') ? noun!.prev : noun;
  return subject?.word === 'appointment'
    ? ['#is booked']
    : statesOf(subject ? [subject] : []).filter((state) => state !== DONE);
}

/** "Refund issued." and "✅ Shipped" are whole sentences with no verb. */
const isHeadline = ({ sentence, next }: Token): boolean =>
  sentence.length < 5 &&
  (!next || /^[.!]$/.test(next.text)) &&
  sentence.every((own) => own.type === 'sign' || own.cues.length);

/** In "the one that's pending", "that's" is no subject. */
const isSubject = (word: Token): boolean =>
  is(word, 'the', 'it', 'we', 'close') ||
  !!word.things ||
  (/^(you're|that's)$/.test(word.word) && word.prev?.type !== 'word');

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
export function isStatement({ world, sentence }: Scene, word: Token): boolean {
  const { next } = word;
  const isState = statesOf([word]).length > 0;
  // A word that is another record's status says the same of this one, where it stands alone or after "is" or 已.
  const isAlone = is(word.prev, 'done', 'colon', 'dash') || (!word.prev && !!sentence.block.header);
  if (world.statuses.has(word.key) && isAlone && (isUnspaced(word) || (next?.type ?? 'sign') === 'sign'))
    return !isSupposed(word) && !isCondition(word, sentence);
  if (is(word, 'allDone') && !word.at) return !next || next.type === 'sign';
  if (actionBefore(word)[0]) {
    // "Confirmed as yes" and "complete details" go on to say something else.
    const goesOn = !!next?.cues.length || next?.word === 'as';
    return !isSupposed(word) && !isCondition(word, sentence) && !has(leadOf(word), 'will', 'may') && !goesOn;
  }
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
  const isNow = word.prev?.word === 'now' && is(before, 'be');
  // A verb that no table has counts only in "I have …", "your … has been …" and "your … is now …".
  if (!isState)
    return (
      (isNow && lead[0]!.word === 'your') ||
      (isPerfect &&
        (before!.word === 'been'
          ? has(lead, 'doneAfter') || word.clause.some((other) => other.word === 'your')
          : is(before, 'we') || is(before!.prev, 'we')))
    );
  // "Prices have changed" reports no action.
  if (/^ha(s|ve)$/.test(`${before?.word}`) && !has(lead, 'we', 'you') && is(word, '#is changed', '#is sent'))
    return false;
  if (is(word, 'done') || is(before, 'done', 'we') || (isVerbLast && has(lead, 'done'))) {
    const isPresent =
      lead.some(isSubject) && !is(word, DONE, '#is sent', '#is paid', '#is added', '#is changed', '#is refunded');
    return isPerfect || isNow || is(word, 'done') || !isEnglish || isPresent || is(before, 'was', 'we');
  }
  // "It shipped this morning".
  if (/^(shipped|left |went )/.test(word.word) && (is(before, 'it', 'order') || before?.things)) return true;
  if (word.prev?.word === 'already' && GRAVE.test(`${statesOf([word])}`)) return true;
  const opens =
    !word.at &&
    !is(word, '#is pending') &&
    (sentence.block.kind === 'text'
      ? is(next, 'the') || !!next?.figure || !!next?.things
      : GRAVE.test(`${statesOf([word])}`) && !!next?.next?.figure?.day);
  return isLabelled || opens || (sentence.block.kind === 'text' && isHeadline(word));
}
