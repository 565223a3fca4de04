/** Cuts the words that a sentence's spans leave open into phrases, each of which has to restate one fact. */
import { has, is, isPlain, isUnspaced, leadOf, type Meaning, meanings, perOf } from '../reading/words.js';
import type { Fact, Token } from '../shapes.js';
import type { Judged } from './scene.js';

/** Tells whether a token is one of these words, or has one of these senses. `_` joins a phrase. */
export function oneOf(list: string, senses = ''): (token?: Token) => boolean {
  const [words, own] = [new Set(list.split(' ')), meanings(senses)];
  return (token) => !!token && (words.has(token.word.replaceAll(' ', '_')) || is(token, ...own));
}

/** These hold a phrase together, as in "a weight of up to 2 kg". */
const isJoint = oneOf(
  `a an in at x × / @ + ' " just only per non between 的 在 之间`,
  'for to about under over atMost atLeast',
);
const isFiller = oneOf(
  'respectively as now currently still there yes also too either do does did can may right exactly up item items ' +
    'product products unit units one model option options stands contain included vs ' +
    '了 也 还 仅 只 只要 只需 目前 现在 当前 这款 那款 这个 款 件 商品 产品 正在 能',
  'link the it we be and or but which in with per each among than done not unknown',
);
/** Chinese words that claim nothing, and are read a character at a time. */
const FILLER_PAIRS = /^(功能|包括|配有|可选|暂时|哪款)$/;
/** These are no kind of thing, though they stand where one would. */
const isPraise = oneOf('bargain winner beauty steal masterpiece gem champion powerhouse marvel bestseller');
const isArithmetic = oneOf('x × + =', 'more less than comparative superlative #total #difference #discount');
const isArea = oneOf('area region 该 地 区 所');
/** The senses of the words that a span of each kind is said with. */
const SPAN_WORDS: Readonly<Record<string, Meaning[]>> = {
  figure: meanings('more less #total #difference'),
  ranking: meanings('more less comparative followedBy wins'),
  stock: meanings('inStock available #stock'),
  delivery: meanings('arrive covered estimate may order you today tomorrow available #eta'),
  status: meanings('you order doneAfter #status'),
};

/** No sentence is trusted to keep one of these conditions. */
export const isCondition = oneOf('excluding orders 不含 满', 'if');
/** After "not", these say that a value is unknown. */
export const isTold = oneOf('available specified listed given stated');

/** Whether a token claims nothing beside a fact. */
export const isNeutral = (token: Token): boolean =>
  token.type === 'sign' ? !/[<>?？]/.test(token.text) : (isFiller(token) || isJoint(token)) && !isCondition(token);

export const isInLabel = ({ words, context, label, given }: Fact, word: Token): boolean =>
  word.cues.some((cue) => words.has(cue) || (!given && context.has(cue))) ||
  (isUnspaced(word) && `${label} ${given?.aliases}`.includes(word.text));

/** A word that several names end in, such as "bag", names none of them. */
export const namesOne = ({ things, isPart }: Token): boolean =>
  !!things && !(isPart && new Set([...things].flatMap(({ name }) => name ?? [])).size > 1);

export const countNames = (tokens: readonly Token[]): number =>
  new Set(tokens.filter(namesOne).map(({ things }) => [...things!][0])).size;

/** Words and figures that are said together of one thing, such as "a 14-inch OLED display". */
export interface Phrase {
  readonly words: Token[];
  /** The part that it is said of, as "the lid" in "the lid is plastic". */
  readonly part: readonly Token[];
  /** The last verb before it, and the word that denies it. */
  readonly verb?: Token;
  readonly denial?: Token;
  /** It hangs on the phrase before, as in "a sleeve that weighs 90 g". */
  readonly isAttached?: boolean;
}

const isVerb = (token?: Token): boolean =>
  token?.text === '不是' || (is(token, 'be', 'link') && token!.word !== 'device');

/** Whether a word comes soon after "is a" or ", a". */
const isPredicate = (token: Token): boolean =>
  /(^| )(is|,) an?( (?!(with|for|of)\b)\S+)*$/.test(
    leadOf(token, 5)
      .map(({ word }) => word)
      .join(' '),
  );

/** "Is a bag", "this bag" and "这款水杯" say what kind of thing it is, which is taken on trust. */
function isKind({ scene: { before, world } }: Judged, token: Token): boolean {
  const { prev, next, key } = token;
  if (!isPlain(token) || isPraise(token)) return false;
  if (isUnspaced(token))
    return leadOf(token, 2).some(({ text }) => text === '这款') && token.clause.slice(2, 4).some(isVerb);
  if (next && !(isNeutral(next) && next.text !== '-') && !is(next, '#price', '#weight', '#capacity')) return false;
  if (prev?.word !== 'the') return prev?.word === 'this' || (isPredicate(token) && !world.vocabulary.has(key));
  return (
    /^(smart)?phone$/.test(token.word) ||
    before.some(({ tokens }) => tokens.some((own) => own.key === key && isPredicate(own)))
  );
}

/** Whether a token claims nothing of its own: a span accounts for it, as that of "3 left" does for "left", or its place does. */
function isCovered({ scene: { before }, findings }: Judged, token: Token): boolean {
  const { prev, next, sentence, figure, word } = token;
  const isOfSpan = findings.some(({ from, to = from, kind, fact, terms }) => {
    // The basis in "$5 per lb" and the scale in "4.5 out of 5" were judged with their figure.
    const isBasis = fact?.per
      ? prev && fact.per === perOf(prev)
      : from === prev?.prev && figure?.dimension === '' && !findings.some((own) => own.from === token);
    if (isBasis && is(prev, 'per', 'among')) return true;
    // A figure that was worked out needs a word that says so. Any other is part of a phrase.
    if (kind === 'figure' && !(terms?.length && sentence.some(isArithmetic)) && !fact?.stock) return false;
    if (from.at <= token.at && token.at <= to.at) return true;
    if (
      kind === 'delivery' &&
      (isArea(token) || (fact && isInLabel(fact, token)) || (is(token, 'promise') && is(prev, 'not')))
    )
      return true;
    return (
      from.clause === token.clause &&
      (is(token, ...(SPAN_WORDS[fact?.stock && kind === 'figure' ? 'stock' : kind] ?? [])) ||
        (terms ?? (fact ? [fact] : [])).some((own) => isInLabel(own, token)))
    );
  });
  if (isOfSpan) return true;
  // After one subject, a span would take "all" for that one.
  if (is(token, 'all') && !is(token, 'not'))
    return countNames(sentence) > 1 || !countNames([sentence, ...before.map(({ tokens }) => tokens)].flat());
  if (figure)
    return !!figure.isSpelled && word !== 'one' && (/^(all|the)$/.test(`${prev?.word}`) || next?.text === '款');
  return (
    /^(available in|mobile phone)$/.test(`${word} ${next?.word}`) ||
    (word === 'others' && has(leadOf(token, 2), 'than')) ||
    (isTold(token) && is(prev, 'not')) ||
    [prev?.text + token.text, token.text + next?.text].some((pair) => FILLER_PAIRS.test(pair))
  );
}

export function phrasesOf(judged: Judged): Phrase[] {
  const phrases: Phrase[] = [];
  /** What holds for the next phrase, the phrase before it in its statement, and whether that goes on. */
  let setting: Omit<Phrase, 'words'> = { part: [] };
  let last: Phrase | undefined;
  let isOpen = false;
  for (const token of judged.scene.sentence.tokens) {
    const { prev, next, word } = token;
    const isSubject =
      !!token.things || is(token, 'it') || word === 'device' || (!setting.part.length && isKind(judged, token));
    const isFree = isCovered(judged, token);
    if (!isSubject && !isFree && (token.figure ? word !== 'one' || prev?.word === 'the' : !isNeutral(token))) {
      if (!isOpen) phrases.push((last = { ...setting, words: [] }));
      last!.words.push(token);
      isOpen = true;
      continue;
    }
    if (is(token, 'but', 'stop') || word === '，' || (is(prev, 'and', 'comma') && (isSubject || word === 'the')))
      [setting, last] = [{ part: [] }, undefined];
    else if (is(token, 'and', 'comma'))
      setting = { ...setting, isAttached: false, denial: isVerb(next) ? undefined : setting.denial };
    else if (is(token, 'with', 'which') || word === 'that')
      setting = { ...setting, isAttached: isOpen || (is(token, 'which') && last?.words.at(-1) === prev?.prev) };

    if (isVerb(token) || is(token, 'colon')) {
      const isPart = last && !last.verb && !setting.verb && !last.words.some(({ figure }) => figure);
      setting = { ...setting, verb: token, part: isPart ? last!.words : setting.part };
    }
    if (is(token, 'not') && word !== 'non') setting = { ...setting, denial: token };
    isOpen &&= !!last && !isSubject && (isFree || isJoint(token));
  }
  // A part is judged with what is said of it. With nothing said, it is there or not: "a cover is not included".
  return phrases
    .filter(({ words }) => !phrases.some(({ part }) => part === words))
    .map((phrase) => {
      const { clause } = phrase.words[0]!;
      return phrase.verb || !has(clause, 'be') ? phrase : { ...phrase, denial: clause.find((word) => is(word, 'not')) };
    });
}
