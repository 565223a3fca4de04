/** The words of a ranking: what it says, and of what. */
import { beside, has, is, isName, isPlain, isUnspaced, leadOf, restOf } from '../reading/words.js';
import type { Token } from '../shapes.js';
import { isAside } from './scope.js';

export interface Degree {
  readonly from: Token;
  readonly to: Token;
  readonly grade: 'most' | 'more' | 'same';
  /** 1 for high, -1 for low, and 0 for whichever is better. It is unknown where the word is. */
  readonly sign?: number;
}

export const signOf = (token?: Token): number | undefined =>
  is(token, 'high') ? 1 : is(token, 'low') ? -1 : undefined;

/** What "than" leads to. In Japanese, that stands before it. */
const rivalAt = (link: Token): Token | undefined => beside(link, link.word === 'より' ? 'prev' : 'next', 'the');

/** Whether a plain word compares, as in "not as heavy as" and "比山脊轻". */
function compares(token: Token): boolean {
  const { prev, next } = token;
  if (!isUnspaced(token)) return !!signOf(token) && prev?.word === 'as' && next?.word === 'as' && is(prev.prev, 'not');
  const than = leadOf(token, 12).findLast((own) => is(own, 'than', 'low', 'high', 'more') || own.text === '，');
  const isUnknown = isPlain(token) && isName(prev) && !has(restOf(token), 'low', 'high', 'more');
  return is(than, 'than') && !is(than, 'comparative') && isName(rivalAt(than!)) && (!!signOf(token) || isUnknown);
}

export function degreeAt(token: Token): Degree | undefined {
  const { prev, next, word } = token;
  const grade = is(token, 'most', 'least', 'superlative') || word === 'wins' ? 'most' : 'more';
  const degree = (sign?: number, to = token): Degree => ({ from: token, to, grade, sign });
  const turn = is(token, 'less', 'least') ? -1 : 1;
  if (token.type !== 'word' || (is(token, 'atMost') && next?.type !== 'sign')) return;
  if (is(token, 'superlative', 'comparative') || compares(token)) return degree(signOf(token));
  if (is(token, 'same')) return { ...degree(1), grade: 'same' };
  if (is(token, 'wins')) return degree(0);
  if (is(token, 'most', 'least', 'more', 'less')) {
    if (signOf(next)) return degree(turn * signOf(next)!, next);
    if (is(token, 'than')) return degree(turn);
    // "More storage than the Ridge".
    if (grade === 'more' && next?.cues.length && !isUnspaced(token) && has(token.clause, 'than'))
      return degree(turn, next);
    // "The most pockets" counts something, and "the most popular" may mean anything.
    const isVague = is(next, 'talk') || (isPlain(next) && !next!.word.endsWith('s'));
    if (grade === 'most' && is(prev, 'the') && next?.cues.length) return degree(isVague ? undefined : turn, next);
  }
  if (isPlain(token) && /..[^brtgnwu]est$/.test(word) && prev?.word === 'the') return { ...degree(), grade: 'most' };
  if (isPlain(token) && /(?<!^rath|^oth|^lat|^earli)er$/.test(word) && next?.word === 'than') return degree();
}

/** Whether a sentence puts what follows it in order, so that it cannot be judged before that has ended. */
export const ordersList = (tokens: readonly Token[]): boolean =>
  tokens.some((token) => {
    const isSpan =
      is(token, 'superlative') && is(token.next, 'to') && is(token.next!.next, 'superlative', 'most', 'least');
    return isSpan || is(token, 'sorted') || (is(token, 'first') && (isUnspaced(token) || !!signOf(token.prev)));
  });

/** What follows "than", or "as" in "the same as": its first word, and the names there. `subject` is what is compared. */
export function sidesOf({ from, grade }: Degree): { other?: Token; rivals: Token[]; subject?: Token } {
  const isAs = grade === 'same' || from.prev?.word === 'as';
  const isLink = (token: Token): boolean => is(token, 'than', 'wins') || (isAs && /^(as|和|与|跟)$/.test(token.word));
  const lead = leadOf(from, Infinity).reverse();
  const earlier = lead.filter((token) => isUnspaced(token) || token.word.startsWith('compared'));
  const links = [from, ...(isUnspaced(from) ? [] : restOf(from)), ...earlier].filter(isLink);
  const other = links.map(rivalAt).find((word) => word?.type !== 'sign');
  const rivals: Token[] = [];
  for (let name = other; name?.things && !(rivals.length && is(name.next, 'be'));) {
    rivals.push(name);
    name = is(name.next, 'and') ? beside(name.next!, 'next', 'the') : undefined;
  }
  // "The Metro and the Ridge have the same price".
  const names = from.sentence.filter(isName);
  if (grade === 'same' && !rivals.length && names.length === 2 && has(from.sentence, 'and')) rivals.push(names[1]!);
  const subject = rivals[0] && lead.find((token) => token.things && !rivals.includes(token) && !isAside(token));
  return { other, rivals, subject };
}
