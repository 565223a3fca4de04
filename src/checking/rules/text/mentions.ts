import { minorDigits } from '../../../core/values/currencies.js';
import { type Dictionary, type Token, tokenize } from './tokens.js';

type Figure = Token & { role: 'figure' };

export const isFigure = (token?: Token): token is Figure => token?.role === 'figure';
export const isMoney = (dimension: string): boolean => /^[A-Z]{3}/.test(dimension);
/** A sign such as ¥ has the dimension of every currency that uses it. */
export function sameDimension(a: Token, b: Token): boolean {
  if (a.word === b.word) return true;
  const [[one = '', onePer], [other = '', otherPer]] = [a.word.split('/'), b.word.split('/')];
  return onePer === otherPer && isMoney(one) && isMoney(other) && (one.includes(other) || other.includes(one));
}
/** What a figure means when nothing names its attribute, as in "a 20 L bag". */
export const attributeOf = ({ word }: Token): string | undefined =>
  isMoney(word) ? '#price' : word === 'mass' ? '#weight' : word === 'volume' ? '#capacity' : undefined;
/** In the base unit of its dimension. */
export const amount = ({ value, size }: Token): number => +(value! * size!).toPrecision(12);

const isPlain = (token?: Token): token is Figure & { word: '' } => isFigure(token) && !token.word;

function asUnit(token?: Token): Token | undefined {
  if (token?.role === 'word' && minorDigits(token.raw!) >= 0) return { role: 'unit', word: token.raw!, size: 1 };
  return token?.role === 'unit' ? token : undefined;
}

const withUnit = (figure: Token, { word, size }: Token): Token => ({ ...figure, word, size });

/** Joins numbers with their units: after them, before them as in $5, shared as in 30 × 20 cm, or as in km/h. */
function attachUnits(tokens: readonly Token[]): Token[] {
  const result: Token[] = [];
  tokens.forEach((token, index) => {
    const last = result.at(-1);
    const unit = asUnit(token);
    const sign = asUnit(last);
    const opensPrice = /[$¥€£₹]/.test(token.raw!) && isPlain(tokens[index + 1]);
    if (unit && isPlain(last) && !opensPrice) {
      let at = result.length + 1;
      do result[(at -= 2)] = withUnit(result[at]!, unit);
      while (/^(by|to)$/.test(result[at - 1]?.role ?? '') && isPlain(result[at - 2]));
    } else if (
      unit &&
      isFigure(last) &&
      isMoney(last.word) &&
      sameDimension(last, unit) &&
      !isPlain(tokens[index + 1])
    ) {
      result.push(withUnit(result.pop()!, unit.word.length < last.word.length ? unit : last));
    } else if (unit && !opensPrice && last?.role === 'by' && result.at(-2)?.size && isFigure(result.at(-2))) {
      const [figure] = result.splice(-2);
      result.push({ ...figure!, word: `${figure!.word}/${unit.word}`, size: figure!.size! / unit.size! });
    } else if (sign && isMoney(sign.word) && isPlain(token)) {
      result.splice(-1, 1, withUnit(token, sign));
    } else {
      result.push(token);
    }
  });
  // With no number it is a word like any other, as in "pixel density".
  return result.map((token) => (token.role === 'unit' ? { ...token, role: 'word' } : token));
}

/** What a value is measured against, as one word: "per 100 g", "per serving". */
export const basisOf = ({ value, word, size }: Token): Token => ({
  role: 'word',
  word: `#per ${value === undefined ? '' : value * size!}${word}`,
});
export const isBasis = (word: string): boolean => word.startsWith('#per ');

/** Makes one figure of a range and of a measure in two units such as 1 h 30 min, and one word of a basis. */
function joinFigures(tokens: readonly Token[]): Token[] {
  const result: Token[] = [];
  for (const mention of tokens) {
    const isUpTo = mention.word === 'and' && result.at(-2)?.role === 'between' && !result.at(-1)!.subjects;
    const token: Token = isUpTo ? { role: 'to', word: '' } : mention;
    if (result.at(-1)?.word === 'per') {
      result.splice(-1, 1, basisOf(token));
      continue;
    }
    const link = isFigure(result.at(-1)) ? undefined : result.at(-1);
    const at = result.length - (link ? 2 : 1);
    const first = result[at];
    if (isFigure(token) && isFigure(first) && (first.word === token.word || !first.word || !token.word)) {
      if (link?.role === 'to') {
        const low = first.word ? first : withUnit(first, token);
        result.splice(at, 2, { ...low, last: token.word ? amount(token) / low.size! : token.value });
        continue;
      }
      const adds = link ? link.word === 'and' && token.word === 'time' : /^(time|mass|length)$/.test(token.word);
      if (adds && first.size! > Math.max(token.size!, amount(token))) {
        result.splice(at, 2, { ...token, value: (amount(first) + amount(token)) / token.size! });
        continue;
      }
    }
    result.push(token);
  }
  return result;
}

/** The words, names and figures in a sentence, label or value. */
export const readMentions = (text: string, dictionary: Dictionary): Token[] =>
  joinFigures(attachUnits(tokenize(text, dictionary)));
