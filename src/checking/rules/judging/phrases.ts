import type { Fact } from '../evidence/things.js';
import { has, is, isPlainWord, isUnspaced, type Token } from '../reading/token.js';
import { clauseAt, type Finding, type Scene } from './scene.js';
import {
  FILLER_PAIRS,
  isArea,
  isArithmetic,
  isJoint,
  isNeutral,
  isPraise,
  isTold,
  SPAN_WORDS,
} from './strict-words.js';

/** Words and figures that are said together of one thing, such as "a 14-inch OLED display". */
export interface Phrase {
  readonly words: Token[];
  /** The part that it is said of, as "the lid" in "the lid is plastic". */
  readonly part: readonly Token[];
  /** The last verb before it. */
  readonly verb?: Token;
  /** The word that denies it. */
  readonly denial?: Token;
  /** It hangs on the phrase before, as in "a sleeve that weighs 90 g". */
  readonly isAttached?: boolean;
}

export const isInLabel = ({ words, context, label, given }: Fact, word: Token): boolean =>
  word.cues.some((cue) => words.has(cue) || (!given && context.has(cue))) ||
  (isUnspaced(word) && `${label} ${given?.aliases}`.includes(word.text));

/** A word that several names end in, such as "bag", names none of them. */
export const isName = ({ names, isPart }: Token): boolean => !!names && !(isPart && names.length > 1);

export const countNames = (tokens: readonly Token[]): number =>
  new Set(tokens.filter(isName).map(({ names }) => `${names}`)).size;

const isVerb = (token?: Token): boolean =>
  token?.text === '不是' || (is(token, 'be', 'link') && token!.written !== 'device');

/** Whether a word comes soon after "is a" or ", a". */
function isPredicate(tokens: readonly Token[], at: number): boolean {
  const near = tokens.slice(Math.max(at - 5, 0), at).map(({ written }) => written);
  return /(^| )(is|,) an?( (?!(with|for|of)\b)\S+)*$/.test(near.join(' '));
}

/** "Is a bag" and "this bag" say what kind of thing it is, which is taken on trust. */
function isKind({ tokens, before, world }: Scene, at: number): boolean {
  const [article, word, next] = [tokens[at - 1]?.written, tokens[at]!, tokens[at + 1]];
  const isLast = !next || (isNeutral(next) && next.text !== '-') || is(next, '#price', '#weight', '#capacity');
  if (!isPlainWord(word) || isUnspaced(word) || isPraise(word) || !isLast) return false;
  return article === 'the'
    ? /^(smart)?phone$/.test(word.written) ||
        before.some((own) => own.tokens.some(({ key }, place) => key === word.key && isPredicate(own.tokens, place)))
    : article === 'this' || (isPredicate(tokens, at) && !world.vocabulary.has(word.key));
}

/** Whether a span in its clause accounts for a token, as that of "3 left" does for "left". */
function isOfSpan({ tokens }: Scene, findings: readonly Finding[], at: number): boolean {
  const word = tokens[at]!;
  return findings.some(({ from, to, kind, fact, terms }) => {
    // The basis in "$5 per lb" and the scale in "4.5 out of 5" were judged with their figure.
    const isBasis = !!fact?.per || (word.figure && !findings.some((own) => own.from === at));
    if (isBasis && from === at - 2 && is(tokens[at - 1], 'per', 'among') && !word.figure?.dimension) return true;
    // A figure that was worked out needs a word that says so. Any other is part of a phrase.
    const isWorkedOut = terms?.length && tokens.some(isArithmetic);
    if (kind === 'figure' && !isWorkedOut && !fact?.stock) return false;
    if (from <= at && at <= to) return true;
    if (kind === 'delivery' && (isArea(word) || (fact && isInLabel(fact, word)))) return true;
    return (
      tokens[from]!.clause === word.clause &&
      (is(word, ...(SPAN_WORDS[fact?.stock ? 'stock' : kind] ?? [])) ||
        (terms ?? (fact ? [fact] : [])).some((own) => isInLabel(own, word)))
    );
  });
}

/** Whether a token claims nothing because of where it stands. */
function isHarmless({ tokens, before: earlier, world }: Scene, at: number): boolean {
  const [before, token, next] = [tokens[at - 1], tokens[at]!, tokens[at + 1]];
  // After one subject, a span would take "all" for that one.
  if (is(token, 'all') && !is(token, 'not'))
    return countNames(tokens) > 1 || !countNames([tokens, ...earlier.map((own) => own.tokens)].flat());
  if (token.figure)
    return (
      !!token.figure.isSpelled &&
      token.written !== 'one' &&
      (/^(all|the)$/.test(`${before?.written}`) || next?.text === '款')
    );
  return (
    (is(token, 'available') && next?.written === 'in') ||
    // "Order" in "order W1234", which a tool of that name returned.
    (!!next?.figure && !!next.names && world.sources.some(({ tool }) => tool?.some(({ key }) => key === token.key))) ||
    (token.written === 'others' && /than$/.test(`${tokens[at - 2]?.written}`)) ||
    (isTold(token) && is(before, 'not')) ||
    [before?.text + token.text, token.text + next?.text].some((pair) => FILLER_PAIRS.test(pair))
  );
}

/** Cuts what the spans leave open, and the plain figures, into phrases. */
export function phrasesOf(scene: Scene, findings: readonly Finding[]): Phrase[] {
  const { tokens } = scene;
  const phrases: Phrase[] = [];
  /** What holds for the next phrase, the phrase before it in its statement, and whether that goes on. */
  let setting: Omit<Phrase, 'words'> = { part: [] };
  let last: Phrase | undefined;
  let isOpen = false;
  tokens.forEach((token, at) => {
    const [before, next] = [tokens[at - 1], tokens[at + 1]];
    const isSubject =
      !!token.names || is(token, 'it') || token.written === 'device' || (!setting.part.length && isKind(scene, at));
    const isFree = isOfSpan(scene, findings, at) || isHarmless(scene, at);
    if (!isSubject && !isFree && (token.figure || !isNeutral(token))) {
      if (!isOpen) phrases.push((last = { ...setting, words: [] }));
      last!.words.push(token);
      isOpen = true;
      return;
    }
    const isJoined = is(before, 'and') || before?.text === ',';
    if (is(token, 'but') || /^[;，；]$/.test(token.text) || (isJoined && (isSubject || token.written === 'the')))
      [setting, last] = [{ part: [] }, undefined];
    else if (is(token, 'and') || token.text === ',')
      setting = { ...setting, isAttached: false, denial: isVerb(next) ? undefined : setting.denial };
    else if (is(token, 'with', 'which') || token.written === 'that')
      setting = { ...setting, isAttached: isOpen || (is(token, 'which') && last?.words.at(-1) === tokens[at - 2]) };

    if (isVerb(token) || /^[:：]$/.test(token.text)) {
      const isPart = last && !last.verb && !setting.verb && !last.words.some(({ figure }) => figure);
      setting = { ...setting, verb: token, part: isPart ? last!.words : setting.part };
    }
    if (is(token, 'not') && token.written !== 'non') setting = { ...setting, denial: token };
    isOpen &&= !!last && !isSubject && (isFree || isJoint(token));
  });
  // A part is judged with what is said of it. With nothing said, it is there or not: "a cover is not included".
  return phrases.flatMap((phrase) => {
    if (phrases.some(({ part }) => part === phrase.words)) return [];
    const clause = clauseAt(tokens, tokens.indexOf(phrase.words[0]!));
    return phrase.verb || !has(clause, 'be') ? phrase : { ...phrase, denial: clause.find((word) => is(word, 'not')) };
  });
}
