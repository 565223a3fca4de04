/** Questions about a token and the words around it. */
import type { Sense } from '../languages/en.js';
import type { Figure, Token } from '../shapes.js';

export type Meaning = Sense | 'low' | 'high' | 'comparative' | 'superlative' | `#${string}`;

export const meanings = (list: string): Meaning[] => list.split(' ') as Meaning[];

export const STOCK = meanings('inStock outOfStock backorder preorder available unavailable buy few');

export const is = (token: Token | undefined, ...senses: Meaning[]): boolean =>
  !!token?.senses.length && senses.some((sense) => token.senses.includes(sense));

export const has = (tokens: readonly Token[], ...senses: Meaning[]): boolean =>
  tokens.some((token) => is(token, ...senses));

/** Whether it is in a script that has no spaces. */
export const isUnspaced = (token?: Token): boolean => !!token && /^[\u3041-\u9fff]/.test(token.text);

/** A word that no table has. */
export const isPlain = (token?: Token): boolean => token?.type === 'word' && !token.senses.length;

export const isCapitalised = (token?: Token): boolean => !!token && /^\p{Lu}/u.test(token.text);

/** A code with no digit, as in "use code WELCOME". */
export const isCodeWord = (token: Token): boolean => /^[A-Z]{5,}$/.test(token.text) && has(leadOf(token, 3), 'code');

export const isName = (token?: Token): boolean => !!token?.things;

export const cuesOf = (tokens: readonly Token[]): string[] => tokens.flatMap(({ cues }) => cues);

/** The actions and states that words speak of, such as `#is cancelled`. */
export const statesOf = (tokens: readonly Token[]): string[] =>
  tokens.flatMap(({ senses }) => senses.filter((sense) => sense.startsWith('#is ')));

/** The nearest token to one side that is more than filler, and has none of these senses. */
export function beside(token: Token, side: 'prev' | 'next', ...skipped: Meaning[]): Token | undefined {
  let other = token[side];
  while (is(other, 'filler', 'quote', ...skipped) && !is(other, 'done', 'not')) other = other![side];
  return other;
}

/** The tokens before one: in its clause, or else the last `count` of its sentence. */
export const leadOf = (token: Token, count?: number): Token[] =>
  token.sentence.slice(Math.max(token.at - (count ?? token.clause.indexOf(token)), 0), token.at);

export const restOf = ({ sentence, at }: Token): Token[] => sentence.slice(at + 1);

/** Whether the sentence asks about a token, or only supposes it. */
export function isSupposed(token: Token): boolean {
  const stop = restOf(token).find((other) => is(other, 'comma', 'stop', 'open', 'close', 'ask') || other.text === '—');
  const lead = leadOf(token, Infinity);
  const opening = lead.findLastIndex((other) => is(other, 'comma', 'stop', 'colon') || other.text === '—');
  const isIf = (other: Token): boolean => is(other, 'if') && !(is(other, 'under') && other.next?.figure);
  return is(stop, 'ask') || lead.slice(opening + 1).some(isIf) || has(token.clause, 'ifAfter');
}

/** Whether a token is what someone offers to look for, as in "I'll check for one in stock". */
export const isSought = (token: Token): boolean =>
  leadOf(token).some((word) => is(word, 'reads') && word.word !== 'get' && has(leadOf(word), 'will', 'may'));

const BOUNDS = ['under', 'over', 'atMost', 'atLeast', 'about'] as const;

export type Bound = (typeof BOUNDS)[number];

/** The word that makes a limit or a rounding of a figure. In Chinese it may follow, as "or less" does. */
export function boundOf(token: Token): Bound | undefined {
  const { prev, next } = token;
  // "By Friday" is a limit, and "dropped by $5" is not.
  if (prev?.word === 'by' && token.figure?.currencies) return;
  const [far, after] = [
    beside(token, 'prev'),
    (isUnspaced(next) || next?.word.startsWith('or ')) && !next!.next?.figure ? next : undefined,
  ];
  return BOUNDS.find((bound) => is(after, bound) || is(prev, bound) || (is(far, bound) && !isUnspaced(far)));
}

/** What stands after "per", or after "a" in "$5 a month". */
export function perOf({ word, next, senses }: Token): string | undefined {
  const isPer = senses.includes('per') || (/^an?$/.test(word) && /^(day|week|month|year|night)$/.test(`${next?.key}`));
  if (isPer && next && next.type !== 'sign') return next.key.replace(/^hr?$/, 'hour') + (next.figure?.dimension ?? '');
}

export const plainFigure = (value: number, more?: Partial<Figure>): Figure => ({
  dimension: '',
  value,
  size: 1,
  step: 1,
  ...more,
});

export const amountOf = ({ value, size }: Figure): number => value * size;
