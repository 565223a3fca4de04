import { isContent, wordsOf } from './facts.js';
import type { Role } from './languages/language.js';
import { isFigure } from './mentions.js';
import type { Token } from './tokens.js';

/** A stretch of a sentence that makes at most one claim. */
export interface Clause {
  /** How it is tied to the clause before. */
  readonly join: string;
  readonly tokens: readonly Token[];
  readonly words: readonly string[];
  readonly figures: readonly Token[];
  /** The subjects that it names, one group for each mention. */
  readonly names: readonly (readonly number[])[];
}

export const find = ({ tokens }: Clause, role: Role): Token | undefined => tokens.find((token) => token.role === role);

/** Whether there is anything in it to be true or false. */
export const claims = (token: Token): boolean =>
  isContent(token) || /^(not|unknown|compare|most|stock|day|weekday)$/.test(token.role);

/** Makes one mention of "A, B and C", but not of the B and C in "A is lighter than B and C is cheaper". */
function groupNames(tokens: readonly Token[]): Token[] {
  const result: Token[] = [];
  let opens = true;
  for (let index = 0; index < tokens.length; index++) {
    let token = tokens[index]!;
    if (token.subjects) {
      const subjects = new Set(token.subjects);
      let end = index;
      for (let next = index + 1; next < tokens.length; next++) {
        const { role, word, subjects: [other] = [] } = tokens[next]!;
        if (role !== 'subject' && word !== 'and') break;
        if (other === undefined) continue;
        const isListed = opens || /^(join|all|compare|much|)$/.test(tokens[next + 1]?.role ?? '');
        if (next === end + 1 ? !subjects.has(other) : !isListed) break;
        subjects.add(other);
        end = next;
      }
      token = { ...token, subjects: [...subjects] };
      index = end;
    }
    if (token.role === 'join') opens = true;
    else if (claims(token) ? !token.word.startsWith('#') : /^(than|is|has|subject)$/.test(token.role)) opens = false;
    result.push(token);
  }
  return result;
}

export function readClauses(mentions: readonly Token[]): Clause[] {
  const parts: [join: string, tokens: Token[]][] = [['', []]];
  for (const token of groupNames(mentions)) {
    const last = parts.at(-1)!;
    if (token.role !== 'join') last[1].push(token);
    else if (last[1].length) parts.push([token.word, []]);
    else if (token.word !== 'and' || last[0] === 'but') last[0] = token.word;
  }
  return parts
    .filter(([, tokens]) => tokens.length)
    .map(([join, tokens]) => ({
      join,
      tokens,
      words: wordsOf(tokens),
      figures: tokens.filter(isFigure),
      names: tokens.flatMap(({ subjects }) => (subjects ? [subjects] : [])),
    }));
}
