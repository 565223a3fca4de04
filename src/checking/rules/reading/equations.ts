/** Reads a calculation that is written out, as "2 × ($59 + $5 shipping) = $128" is. */
import { once } from '../../../core/data.js';
import type { Figure, Token } from '../shapes.js';
import { is, leadOf, restOf } from './words.js';

export interface Equation {
  readonly terms: readonly Token[];
  /** What the terms come to, and the figure that the text gives for that. */
  readonly value: number;
  readonly result: Token;
}

const isNumber = ({ figure, things }: Token): boolean => !!figure && !things && !/id|date|clock/.test(figure.dimension);
const isOperator = ({ text }: Token): boolean => /^[-–−+×*x÷]$/.test(text);

/** A measure of the result's kind is converted. Any other counts as it is written, as in "3 days × $4". */
const valueOf = ({ value, size, dimension }: Figure, result?: Figure): number =>
  value * (dimension === '%' ? 0.01 : dimension === result?.dimension ? size : 1);

/** The value of the words up to a closing bracket, or `NaN`. It takes them off `words`, and puts its figures on `terms`. */
function evaluate(words: Token[], terms: Token[], result?: Figure): number | undefined {
  let [sum, product, operator]: [number, number?, string?] = [0];
  for (let word; (word = words.shift()) && !is(word, 'close');) {
    const own: Token[] = [];
    const figure = isNumber(word) ? word.figure : undefined;
    const value = is(word, 'open') ? evaluate(words, own, result) : figure && valueOf(figure, result);
    // Neither the hyphen of "Wi-Fi" nor a note in brackets is part of it.
    if (isOperator(word) && !(word.prev?.end === word.start && word.prev.type === 'word')) operator = word.text;
    if (value === undefined || (!figure && !operator && product !== undefined)) continue;
    terms.push(...(figure ? [word] : own));
    if (product === undefined) product = value;
    else if (/[×*x÷]/.test(operator ?? '')) product *= operator === '÷' ? 1 / value : value;
    else if (figure?.dimension === '%' || !(operator || value < 0)) return NaN;
    else [sum, product] = [sum + product, /[-–−]/.test(operator ?? '') ? -value : value];
    operator = undefined;
  }
  return product === undefined ? product : sum + product;
}

const equationAt = once((sign: Token): Equation | undefined => {
  const lead = leadOf(sign, Infinity);
  const depthAt = (word: Token): number =>
    lead.slice(word.at).reduce((depth, own) => depth + +is(own, 'open') - +is(own, 'close'), 0);
  const isLabel = (word: Token): boolean => is(word, 'colon') && !leadOf(word, 3).some(({ text }) => text === '+');
  const start = lead.findLastIndex(
    (word) => depthAt(word) >= (is(word, 'equals', 'stop', 'comma') || isLabel(word) ? 0 : 1),
  );
  const terms: Token[] = [];
  const result = restOf(sign).slice(0, 4).find(isNumber);
  const value = evaluate(lead.slice(start + 1), terms, result?.figure);
  const isLast = result && !(result.next && isOperator(result.next) && result.next.next?.figure);
  return isLast && terms[1] && !Number.isNaN(value) ? { terms, value: value!, result } : undefined;
});

/** The calculation that a figure is a term or the result of. */
export const equationOf = (token: Token): Equation | undefined =>
  token.sentence
    .flatMap((sign) => (sign.text === '=' && equationAt(sign)) || [])
    .find(({ terms, result }) => result === token || terms.includes(token));

/** Whether it is true, but for its sign and rounding. */
export const holds = ({ value, result: { figure } }: Equation): boolean =>
  Math.abs(Math.abs(value) - Math.abs(valueOf(figure!, figure))) <=
  valueOf({ ...figure!, value: figure!.step * 0.51 }, figure);
