import { is, isUnspaced, type Token } from './token.js';

/** How much each cue of the words around a token says of it: from `CLOSE` on, the word is surely about it. */
export type Company = Map<string, number>;

export const CLOSE = 2;
const FAR = 0.25;

export function addCues(company: Company, tokens: readonly Token[], weight: number): void {
  for (const { cues } of tokens) for (const cue of cues) company.set(cue, Math.max(company.get(cue) ?? 0, weight));
}

/** Whether two figures are one row that shares its words, as in "8 GB or 12 GB of RAM". Gives the second's place. */
function nextInRow(tokens: readonly Token[], at: number, step: 1 | -1): number | undefined {
  const isLink = (token?: Token): boolean =>
    is(token, 'or', 'to', 'and') ||
    /^[x×,、]$/.test(token?.written ?? '') ||
    (token?.text === '/' && tokens[at + step + 1]?.start === token.end);
  const next = at + step * (isLink(tokens[at + 2 * step]) ? 3 : 2);
  const { figure } = tokens[at]!;
  return figure && isLink(tokens[at + step]) && tokens[next]?.figure?.dimension === figure.dimension ? next : undefined;
}

/** Whether a figure is the second of "780 g vs. 1110 g". */
export const isSecondOfPair = (tokens: readonly Token[], at: number): boolean => {
  const link = at - (tokens[at - 1]?.text === '.' ? 2 : 1);
  return /^(vs|versus)$/.test(tokens[link]?.written ?? '') && !!tokens[link - 1]?.figure;
};

/** The words that go with a token: the noun after it, then those before it in its clause, then all the others. */
export function companyOf(tokens: readonly Token[], index: number): Company {
  const company: Company = new Map();
  const { dimension, suffix } = tokens[index]!.figure ?? {};
  const isRival = ({ figure }: Partial<Token> = {}): boolean =>
    !!figure && figure.dimension === dimension && (!figure.suffix || !suffix || figure.suffix === suffix);
  let [first, last] = [index, index];
  if (isSecondOfPair(tokens, index)) first = tokens.findLastIndex(({ figure }, at) => at < index && figure);
  for (let at; (at = nextInRow(tokens, first, -1)) !== undefined;) first = at;
  for (let at; (at = nextInRow(tokens, last, 1)) !== undefined;) last = at;
  // In "16 GB, 512 GB SSD", commas alone make no row.
  if (tokens[last - 1]?.text === ',') last = index;
  addCues(company, [tokens[index]!], 4);

  let weight = 4;
  for (
    let at = last + 1;
    at < tokens.length && at < last + 25 && !isRival(tokens[at]) && !is(tokens[at], 'but');
    at++
  ) {
    const token = tokens[at]!;
    // A short note in brackets, as in "50 MP (wide)", is about the figure.
    const isNote =
      at === last + 1 &&
      /^[(（]$/.test(token.text) &&
      !tokens.some((other) => other.clause === token.clause && isRival(other));
    if (token.clause > tokens[at - 1]!.clause && !isNote) weight = Math.min(weight, FAR);
    // What will happen to an amount does not say what it is.
    else if (dimension === 'money' && is(token, 'will', 'may') && !isUnspaced(token)) break;
    else if (is(token, 'with', 'in', 'versus') || (is(token, 'for') && !is(token, 'of')))
      weight = Math.min(weight, is(token, 'for') ? 1.9 : 1);
    // What leads up to the next figure is that figure's.
    if (weight === FAR && tokens.slice(at).some((other) => isRival(other) && other.clause === token.clause)) break;
    addCues(company, [token], weight);
    if (token.cues.length && weight > CLOSE) weight -= isUnspaced(token) ? 0.25 : 0.5;
  }

  weight = 3;
  for (let at = first - 1; at >= 0 && at > first - 40; at--) {
    const [token, next] = [tokens[at]!, tokens[at + 1]!];
    // What stands before a colon, a dash or a bracket is the label of what follows.
    const isLabel = /^[:：(（=—–-]$/.test(next.text);
    if (is(next, 'but', 'unlike') && !isUnspaced(next) && (is(next, 'but') || isRival(token)))
      weight = Math.min(weight, FAR);
    else if (isRival(token) || (token.clause < next.clause && !isLabel)) weight = Math.min(weight, 0.6);
    // The noun after another figure is that figure's.
    const isTaken =
      (!isLabel || next.text === '-') &&
      tokens
        .slice(Math.max(at - 4, 0), at)
        .some(
          (other, place, near) =>
            isRival(other) && other.clause === token.clause && (weight < 1 || near.length - place < 3),
        ) &&
      !isUnspaced(token);
    if (!isTaken) addCues(company, [token], weight);
    if (is(token, 'with')) weight = Math.min(weight, 1.5);
    else if (token.cues.length && weight > 1) weight -= isUnspaced(token) ? 0.1 : 0.25;
  }
  return company;
}
