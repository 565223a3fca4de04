import { is, isUnspaced, type Token } from './token.js';

/** How much each cue of the words around a token says of it: from `CLOSE` on, the word is surely about it. */
export type Company = Map<string, number>;

export const CLOSE = 2;

export function addCues(company: Company, tokens: readonly Token[], weight: number): void {
  for (const { cues } of tokens) for (const cue of cues) company.set(cue, Math.max(company.get(cue) ?? 0, weight));
}

/** Whether two figures are one row that shares its words, as in "8 GB or 12 GB of RAM". */
const isRow = (first?: Token, link?: Token, second?: Token): boolean =>
  !!first?.figure && first.figure.dimension === second?.figure?.dimension && (is(link, 'or', 'to', 'and') || /^[x×/]$/.test(link!.written));

/** The words that go with a token: the noun after it, then those before it in its clause, then all the others. */
export function companyOf(tokens: readonly Token[], index: number): Company {
  const company: Company = new Map();
  const dimension = tokens[index]!.figure?.dimension;
  const isRival = ({ figure }: Token): boolean => !!figure && figure.dimension === dimension;
  let [first, last] = [index, index];
  while (isRow(tokens[first - 2], tokens[first - 1], tokens[first])) first -= 2;
  while (isRow(tokens[last], tokens[last + 1], tokens[last + 2])) last += 2;
  addCues(company, [tokens[index]!], 4);

  let weight = 4;
  for (let at = last + 1; at < tokens.length && at < last + 25; at++) {
    const token = tokens[at]!;
    if (isRival(token)) break;
    // A short note in brackets, as in "50 MP (wide)", is about the figure.
    const isNote = at === last + 1 && /^[(（]$/.test(token.text);
    if (token.clause > tokens[at - 1]!.clause && !isNote) weight = Math.min(weight, 0.3);
    else if (is(token, 'with', 'in', 'versus') || (is(token, 'for') && !is(token, 'of'))) weight = Math.min(weight, is(token, 'for') ? 1.9 : 1);
    addCues(company, [token], weight);
    if (token.cues.length && weight > CLOSE) weight -= isUnspaced(token) ? 0.25 : 0.5;
  }

  weight = 3;
  for (let at = first - 1; at >= 0 && at > first - 40; at--) {
    const [token, next] = [tokens[at]!, tokens[at + 1]!];
    // What stands before a colon, a dash or a bracket is the label of what follows.
    const isLabel = /^[:：(（=—–-]$/.test(next.text);
    if (isRival(token)) weight = Math.min(weight, 0.2);
    else if (token.clause < next.clause && !isLabel) weight = Math.min(weight, 0.6);
    // The noun after another figure is that figure's.
    const isTaken = !isLabel && tokens.slice(Math.max(at - 2, 0), at).some((other) => isRival(other) && other.clause === token.clause) && !isUnspaced(token);
    addCues(company, [token], isTaken ? Math.min(weight, 0.2) : weight);
    if (is(token, 'with')) weight = Math.min(weight, 1.5);
    else if (token.cues.length && weight > 1) weight -= isUnspaced(token) ? 0.1 : 0.25;
  }
  return company;
}
