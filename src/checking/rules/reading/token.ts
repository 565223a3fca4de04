import type { Sense } from '../languages/en.js';

/** A day as a text names it. Months count from 1, and weekdays from Sunday as 0. */
export interface Day {
  year?: number;
  month?: number;
  day?: number;
  weekday?: number;
  /** Days from today, as in "tomorrow". */
  offset?: number;
}

export interface Figure {
  /** `money`, `date`, `clock`, `id`, the base unit of a measure, or empty for a plain number. */
  dimension: string;
  /** As written. For a time of day, minutes from midnight. */
  value: number;
  /** One unit, in the dimension's base unit. */
  size: number;
  /** The last digit's worth: 0.01 for "8.20". */
  step: number;
  unit?: string;
  /** The ISO 4217 codes that it may be in. */
  currencies?: string;
  day?: Day;
  /** An identifier in lower case, or the digits of a whole number, which may be one. */
  code?: string;
  /** Letters that are joined to it and are no known unit, as in "4K". */
  suffix?: string;
  /** It is one end of a range. */
  edge?: 'low' | 'high';
  /** It is written in words, so it may be an idiom. */
  isSpelled?: boolean;
}

/** A word, phrase, name, figure or sign. In Chinese and Japanese, a character that is part of none. */
export interface Token {
  start: number;
  end: number;
  text: string;
  /** In lower case, with a space between its parts, as the word tables have it. */
  written: string;
  /** Its stem, by which it is compared. */
  key: string;
  type: 'word' | 'sign' | 'figure' | 'name' | 'reference';
  /** Its senses from the word tables, and its topics, each with a `#` before it. */
  senses: readonly string[];
  /** What it shares with a field that it speaks of. Words of grammar have none. */
  cues: readonly string[];
  figure?: Figure;
  /** The names in the evidence that it may be. */
  names?: readonly string[];
  /** It is a name without its start, as "Tunnel" for "Harbour Tunnel". */
  isPart?: boolean;
  /** Which clause of its sentence it is in. */
  clause: number;
}

type Grade = 'low' | 'high' | 'comparative' | 'superlative';

export type Meaning = Sense | Grade | `#${string}`;

export const meanings = (list: string): Meaning[] => list.split(' ') as Meaning[];

export const is = (token: Token | undefined, ...meanings: Meaning[]): boolean =>
  !!token && meanings.some((meaning) => token.senses.includes(meaning));

export const has = (tokens: readonly Token[], ...meanings: Meaning[]): boolean =>
  tokens.some((token) => is(token, ...meanings));

/** Whether it is in a script that has no spaces. */
export const isUnspaced = (token?: Token): boolean => /^[\u3041-\u30ff\u3400-\u9fff]/.test(token?.text ?? '');

/** A word for an action or its outcome, such as "refund" or "processed". */
export const isState = ({ senses }: Token): boolean => senses.some((sense) => sense.startsWith('#is '));

/** A word that no table has. */
export const isPlainWord = (token?: Token): boolean => token?.type === 'word' && !token.senses.length;

export const isCapitalised = (token?: Token): boolean => /^\p{Lu}/u.test(token?.text ?? '');

export const cuesOf = (tokens: readonly Token[]): string[] => tokens.flatMap(({ cues }) => cues);

export const plainFigure = (value: number, more?: Partial<Figure>): Figure => ({
  dimension: '',
  value,
  size: 1,
  step: 1,
  ...more,
});

/** One token in place of several. */
export function joined(tokens: readonly Token[], own: Partial<Token>): Token {
  const text = tokens
    .map((token, index) => (index && token.start > tokens[index - 1]!.end ? ' ' : '') + token.text)
    .join('');
  return { ...tokens[0]!, end: tokens.at(-1)!.end, text, ...own };
}

/** Walks tokens, and lets `read` put one in place of the next `count`. */
export function rewrite(
  tokens: readonly Token[],
  read: (index: number, done: Token[]) => [count: number, own: Partial<Token>] | undefined,
): Token[] {
  const done: Token[] = [];
  for (let index = 0; index < tokens.length;) {
    const [count = 1, own] = read(index, done) ?? [];
    done.push(own ? joined(tokens.slice(index, index + count), own) : tokens[index]!);
    index += count;
  }
  return done;
}
