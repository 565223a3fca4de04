import type { Statement } from './statement.js';
import { isContent, type Fact, type Term } from './facts.js';
import { every, judgeFigure } from './figures.js';
import { amount, isFigure, sameDimension } from './mentions.js';
import type { Token } from './tokens.js';

const same = (a?: Token, b?: Token): boolean => !!a && !!b && a.word === b.word && a.value === b.value;

export const keepsHedge = ({ hedge }: Term, { tokens }: Statement): boolean =>
  !hedge || tokens.some(({ word }) => word === hedge);

/** Whether the statement makes one phrase of pieces of two: "dark red" from "dark blue, red". */
export function splices({ tokens, words }: Statement, { terms, names }: Fact): boolean {
  if (words.length < 2) return false;
  const termsOf = (token?: Token): Term[] =>
    terms.filter(({ role, word }) => role === 'word' && word === token?.word && !names.includes(word));
  const isSaid = (term: Term): boolean => isFigure(term) || !!term.sort || words.includes(term.word);
  const isWhole = ({ index, isHead }: Term): boolean =>
    (isHead || isSaid(terms[index + 1]!)) && (terms[index - 1]?.isHead !== false || isSaid(terms[index - 1]!));
  return tokens.some((token, index) => {
    const [left, right] = [termsOf(tokens[index - 1]), termsOf(token)];
    const isPair =
      left.length && right.length && !token.apart && !left.some(({ part }) => right.some((term) => term.part === part));
    return isPair && !(left.some(isWhole) && right.some(isWhole));
  });
}

/** The figure that a word of a value describes: in "60 W dock, 18 W cable", each has its own. */
function figureOf({ line, part, index }: Term, figures: readonly Term[]): Term | undefined {
  const before = figures.findLast((figure) => figure.index < index && figure.line === line);
  return before?.part === part ? before : (figures.find((figure) => figure.part === part) ?? before);
}

/** Whether a free-text value has this figure, in the company that the statement gives it. */
export function quotesFigure(statement: Statement, said: Token, { terms, labels }: Fact): boolean {
  const { bound, words } = statement;
  const figures = terms.filter((term) => isFigure(term) && (sameDimension(said, term) || term.word === 'date'));
  if (/^(under|over|max|min)$/.test(bound!)) {
    // "Up to 12 h" promises no least value.
    return !!said.word && !!every(figures.map((term) => !term.hedge && judgeFigure(said, term, bound)));
  }

  // Where the value has figures in the statement's own unit, a rounded conversion of another will not do.
  const hasUnit = figures.some(({ size }) => size === said.size);
  const matches = figures.filter(
    (term) =>
      term.denied === false &&
      keepsHedge(term, statement) &&
      (said.last === undefined) === (term.last === undefined) &&
      (!hasUnit || term.size === said.size || amount(term) === amount(said)) &&
      judgeFigure(said, term, bound),
  );
  const content = statement.tokens.filter(isContent);
  const place = content.indexOf(said);
  const [saidBefore, saidAfter] = [content[place - 1], content[place + 1]];

  const hasCompany = ({ word, line, part, index }: Term): boolean => {
    const [before, after] = [terms[index - 1], terms[index + 1]];
    const nextWord = after?.role === 'word' && after.part === part ? after : undefined;
    // In "Announced: May. Released June" the second date has a label of its own.
    if (word === 'date' && before?.role === 'word' && figures[0]!.index < index) return words.includes(before.word);
    // In "glycerin, 2% zinc" the share is that of the zinc.
    if (word === 'percent' && nextWord) return words.includes(nextWord.word);
    // In "256 GB 8 GB RAM" the second figure is not what the label names.
    if (word) return !nextWord || words.includes(nextWord.word) || before?.part !== part || !figures.includes(before);
    // A plain number means something only beside its neighbour, and the word after it may be its unit.
    if (same(saidBefore, before) || same(saidAfter, after)) return true;
    return !(nextWord && saidAfter?.role === 'word') && (before?.line !== line || (isFigure(before) && !words.length));
  };
  if (!matches.some(hasCompany)) return false;
  if (!said.word) return true;

  // A figure that is said twice has to be there twice.
  if (statement.figures.filter((other) => same(said, other)).length > matches.length) return false;
  // The words after a row such as 8/16 GB belong to its last figure.
  if (isFigure(saidAfter) && sameDimension(saidAfter, said)) return true;
  return [...new Set(words)].every((word) => {
    const owners = terms.flatMap((term) => (term.word === word && figureOf(term, figures)) || []);
    return !owners.length || labels[0]?.includes(word) || owners.some((owner) => matches.includes(owner));
  });
}
