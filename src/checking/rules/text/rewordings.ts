import type { Statement } from './statement.js';
import type { Clause } from './clauses.js';
import { type Fact, isContent, wordsOf } from './facts.js';
import { judgeClause } from './judge-clause.js';
import type { Finding } from './judge-value.js';
import { isBasis, isFigure, sameDimension } from './mentions.js';
import type { Token } from './tokens.js';

/** Leaves out the nouns that only round off a value, as in "a USB port", and the "range of" before a list. */
function withoutPadding({ tokens, figures }: Clause, opensList: boolean, facts: readonly Fact[]): Token[] {
  const isValue = (word: string): boolean =>
    facts.some(({ terms, flag, labels }) =>
      flag === undefined ? wordsOf(terms).includes(word) : labels[0]?.at(-1) === word,
    );
  if (!tokens.some(({ role, sort }) => role === 'word' && !sort)) return [...tokens];
  let followsValue = false;
  let followsStandard = false;
  return tokens.filter((token, index) => {
    const { role, word, sort, apart, raw } = token;
    const next = tokens[index + 1];
    const isLast = next?.role !== 'word' || next.apart || next.sort;
    // "A weight function" is more than a weight, and "a hip belt slot" more than a hip belt.
    if (!apart && isLast && (sort === 'fitting' ? followsStandard : followsValue && /head|aspect/.test(sort!)))
      return false;
    followsStandard = isFigure(token) ? followsStandard && !word : /[A-Z]$/.test(raw!) && role === 'word';
    followsValue = isFigure(token) || (role === 'word' && (followsValue || isValue(word)));
    return !(sort === 'several' && opensList && !figures.length && token === tokens.find(isContent));
  });
}

/** Judges a clause as it stands and, where the facts do not tell, with less padding or with its neighbours' words. */
export function judgeRewordings(
  clause: Statement,
  clauses: readonly Clause[],
  index: number,
  facts: readonly Fact[],
): Finding {
  const finding = judgeClause(clause, facts);
  if (finding[0] !== undefined) return finding;
  const rest = clauses.slice(index + 1);
  const [said] = clause.figures;
  const rewordings = [withoutPadding(clause, rest[0]?.join === 'with' && rest.length > 1, facts)];

  if (said) {
    // "14 g of fat and 9 g of protein per 100 g"
    const [basis, other] = new Set(clauses.flatMap(({ words }) => words.filter(isBasis)));
    if (basis && !other) rewordings.push([...clause.tokens, { role: 'word', word: basis }]);
    // "32 GB, 64 GB or 128 GB of storage"
    const end = rest.findIndex(({ words }) => words.length);
    const isRow = rest
      .slice(0, end + 1)
      .every(({ join, tokens: [first] }) => /and|or/.test(join) && isFigure(first) && sameDimension(said, first));
    if (end >= 0 && isRow && !clause.words.length)
      rewordings.push([...clause.tokens, ...rest[end]!.tokens.filter(({ role }) => role === 'word')]);
  }
  return (
    rewordings
      .filter((tokens) => tokens.length !== clause.tokens.length)
      .map((tokens) => judgeClause({ ...clause, tokens, words: wordsOf(tokens) }, facts))
      .find(([truth]) => truth) ?? finding
  );
}
