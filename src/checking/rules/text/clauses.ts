import { isContent, wordsOf } from './facts.js';
import type { Role } from './languages/language.js';
import { isFigure } from './mentions.js';
import type { Token } from './tokens.js';

/** A stretch of a sentence that makes at most one statement. */
export interface Clause {
  /** How it is tied to the clause before. */
  readonly join: string;
  readonly tokens: readonly Token[];
  readonly words: readonly string[];
  readonly figures: readonly Token[];
  /** The subjects that it names, one group for each mention. */
  readonly names: readonly (readonly number[])[];
  /** It has an "it", a "they" or a "the product". */
  readonly refers: boolean;
  /** Its words that are in no fact. */
  readonly strange: readonly Token[];
}

export const find = ({ tokens }: Clause, role: Role): Token | undefined => tokens.find((token) => token.role === role);

export const verbOf = (clause: Clause): Token | undefined => find(clause, 'has') ?? find(clause, 'is');

export const isComparison = ({ tokens }: Clause): boolean =>
  tokens.some(({ role }) => /^(compare|most|than)$/.test(role));

/** Whether there is anything in it to be true or false. */
export const asserts = (token: Token): boolean =>
  isContent(token) || /^(not|unknown|compare|most|stock|day|weekday)$/.test(token.role);

/** Makes one mention of "A, B and C", but not of the B and C in "A is lighter than B and C is cheaper". */
function groupNames(tokens: readonly Token[]): Token[] {
  const result: Token[] = [];
  let opens = true;
  for (let index = 0; index < tokens.length; index++) {
    let token = tokens[index]!;
    if (token.subjects) {
      const subjects = new Set(token.subjects);
      const isNeither = tokens[index - 1]?.role === 'not';
      let end = index;
      for (let next = index + 1; next < tokens.length; next++) {
        const { role, word, subjects: [other] = [] } = tokens[next]!;
        if (role !== 'subject' && word !== (isNeither ? 'or' : 'and')) break;
        if (other === undefined) continue;
        const isListed = opens || isNeither || /^(join|all|compare|much|)$/.test(tokens[next + 1]?.role ?? '');
        if (next === end + 1 ? !subjects.has(other) : !isListed || subjects.has(other)) break;
        subjects.add(other);
        end = next;
      }
      token = { ...token, subjects: [...subjects] };
      index = end;
    }
    if (token.role === 'join') opens = true;
    else if (asserts(token) ? !token.word.startsWith('#') : /^(than|is|has|subject)$/.test(token.role)) opens = false;
    result.push(token);
  }
  return result;
}

/** Settles the words whose meaning depends on what follows them. */
function settle(token: Token, index: number, tokens: readonly Token[]): Token | Token[] {
  const { role, word } = token;
  const [next, afterNext] = tokens.slice(index + 1, index + 4).filter((other) => other.role !== 'much');
  if (role === 'bound' && next?.subjects && /under|over/.test(word)) {
    return [
      { role: 'compare', word: word === 'over' ? 'more' : 'less' },
      { role: 'than', word: '' },
    ];
  }
  // "Only 3 left" adds nothing, but "only A" and "only in black" deny the rest.
  if (role === 'only')
    return isFigure(/^(has|is|stock|bound)$/.test(next?.role ?? '') || next?.word[0] === '#' ? afterNext : next)
      ? []
      : { role: 'word', word: '#only' };
  return token;
}

export function readClauses(mentions: readonly Token[], factWords: ReadonlySet<string>): Clause[] {
  const parts: [join: string, tokens: Token[]][] = [['', []]];
  for (const token of groupNames(mentions.flatMap(settle))) {
    const last = parts.at(-1)!;
    if (token.role !== 'join') last[1].push(token);
    else if (last[1].length) parts.push([token.word, []]);
    else if (token.word !== 'and' || last[0] === 'but') last[0] = token.word;
  }
  // "The weight and the price are unknown" says it of both.
  for (let index = parts.length - 1; index > 0; index--) {
    const [join, tokens] = parts[index]!;
    const before = parts[index - 1]![1];
    const unknown = tokens.find(({ role }) => role === 'unknown');
    const isLabel =
      before.every(({ role, word }) => /^(subject|it)$/.test(role) || word[0] === '#') && before.some(isContent);
    if (unknown && join === 'and' && isLabel) before.push(unknown);
  }
  return parts
    .filter(([, tokens]) => tokens.length)
    .map(([join, tokens]) => ({
      join,
      tokens,
      words: wordsOf(tokens),
      figures: tokens.filter(isFigure),
      names: tokens.flatMap(({ subjects }) => (subjects ? [subjects] : [])),
      refers: tokens[0]!.role === 'kind' || tokens.some(({ role }) => role === 'it' || role === 'they'),
      strange: tokens.filter(({ role, word }) => role === 'word' && word[0] !== '#' && !factWords.has(word)),
    }));
}
