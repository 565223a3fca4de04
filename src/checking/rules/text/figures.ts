import { amount, sameDimension } from './mentions.js';
import type { Token } from './tokens.js';

/** `undefined` where the facts do not tell. */
export type Truth = boolean | undefined;

export const negate = (truth: Truth, negated: boolean): Truth => (negated && truth !== undefined ? !truth : truth);

export const every = (truths: readonly Truth[]): Truth =>
  truths.includes(false) ? false : (truths.length > 0 && truths.every(Boolean)) || undefined;

/** "Just over" and "about" reach this far. "About" also has to be a rounding, and past twice as far it is wrong. */
const ABOUT = 0.1;

/** Whether `said` is `actual` rounded at its last digit that is not a trailing zero. */
function isRounding(said: Token, actual: number): boolean {
  const [whole = '', fraction = ''] = `${said.value}`.split('.');
  const place = fraction ? 10 ** -fraction.length : 10 ** /0*$/.exec(whole)![0].length;
  return Math.abs(said.value! - actual / said.size!) <= place * 0.5001;
}

function judgeDate(said: Token, actual: Token, bound?: string): Truth {
  const parts = ({ value, word }: Token): number[] =>
    word ? [Math.floor(value! / 1e4), Math.floor(value! / 100) % 100, value! % 100] : [value!];
  const known = parts(actual);
  if (bound || said.last || (!said.word && said.value! < 1000)) return;
  return every(parts(said).map((part, index) => !part || (known[index] ? part === known[index] : undefined)));
}

/** Whether a figure in the text, loosened by words such as "under" or "about", is true of a known one. */
export function judgeFigure(said: Token, actual: Token, bound?: string): Truth {
  if (actual.word === 'date' && /^(date)?$/.test(said.word)) return judgeDate(said, actual, bound);
  if (!sameDimension(said, actual)) return;
  const [stated, real] = [amount(said), amount(actual)];
  if (actual.last !== undefined) return (stated === real && said.last === actual.last) || undefined;
  if (said.last! < said.value!) return;
  if (said.last !== undefined) return stated <= real && real <= amount({ ...said, value: said.last });
  const error = Math.abs(stated - real) / Math.abs(real);
  switch (bound) {
    case 'under':
      return real < stated;
    case 'over':
      return real > stated;
    case 'justUnder':
    case 'justOver':
      return (bound === 'justUnder' ? real < stated : real > stated) && (error <= ABOUT || undefined);
    case 'max':
      return real <= stated;
    case 'min':
      return real >= stated;
    case 'upTo':
    case 'from':
      return real === stated || undefined;
    case 'about':
    case 'nearly':
      if (error > 2 * ABOUT) return false;
      return (
        real === stated ||
        (error <= ABOUT && isRounding(said, real) && (bound === 'about' || real < stated)) ||
        undefined
      );
  }
  if (real === stated) return true;
  if (said.size === actual.size || error > ABOUT) return false;
  // Grams make an exact number of kilograms, but not of ounces.
  const isExact = Number.isInteger(+Math.log10(said.size! / actual.size!).toFixed(9));
  return isRounding(said, real) ? (!isExact && error < 0.02) || undefined : error > 0.03 ? false : undefined;
}

/** What has 12 also has 5, so "it does not have 5" is not made true by the difference. */
export const deniesLess = (
  { negated, bound }: { readonly negated: boolean; readonly bound?: string },
  said: Token,
  actual: Token,
): boolean => negated && !bound && amount(said) < amount(actual);
