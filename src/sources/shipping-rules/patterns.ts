import { fold, quote, toId } from '../../core/data.js';
import { reject } from '../shared/options.js';
import type { Postcode, Postcodes } from './postcodes.js';

/** One entry of `match` or `exclude`. */
export type Pattern = (postcode: Postcode) => boolean;

/** Forms that only rules with a `country` understand, or none do: a range, a list, `?` or a district. */
const NEEDS_COUNTRY = /\.\.\.|[…?,]|\s\*|^\s*(\d{4}\s*-\s*\d{4}|\d{5,}\s*-\s*\d{5,})\s*$/;

/** With no country, a pattern is a code or a prefix, and only case and spaces do not count. */
function plainPattern(name: string, text: string): Pattern | undefined {
  const pattern = fold(text);
  if (!/^[^*]*\*?$/.test(pattern)) return;
  if (pattern !== '*' && NEEDS_COUNTRY.test(text)) {
    console.warn(`shipping-rules ${name}: ${quote(text)} is taken as it is. Ranges and districts need a \`country\`.`);
  }
  return ({ code }) => (pattern.endsWith('*') ? code.startsWith(pattern.slice(0, -1)) : code === pattern);
}

/** `"10*"`, or with a district before a space, `"E1 *"` and `"E1 6*"`. */
function prefixPattern(start: string, postcodes: Postcodes): Pattern | undefined {
  const prefix = postcodes.clean(start);
  const [head, tail] = start.split(/\s(.*)/s);
  const district = postcodes.clean(head!);
  if (tail !== undefined && postcodes.isDistrict(district)) {
    const isPossible = postcodes.isDistrict(district, prefix);
    return isPossible ? (postcode) => postcode.district === district && postcode.code.startsWith(prefix) : undefined;
  }
  const endsNoDistrict = postcodes.hasDistricts && /\s$/.test(start);
  return postcodes.canStart(prefix) && !endsNoDistrict ? ({ code }) => code.startsWith(prefix) : undefined;
}

const numbered = (text = ''): { letters?: string; number: number } => {
  const [, letters, digits] = /^([A-Z]*)(\d+)/.exec(text) ?? [];
  return { letters, number: Number(digits) };
};

/** `"10000...19999"`, or from one district to another, `"PA20...PA38"`. Both ends count. */
function rangePattern(ends: readonly string[], postcodes: Postcodes): Pattern | undefined {
  const [first, last] = ends.map((end) => postcodes.clean(end)) as [string, string];
  const [from, to] = [numbered(first), numbered(last)];
  const { hasDistricts } = postcodes;
  const isEnd = (end: string): boolean =>
    /^[A-Z]*\d+$/.test(end) && (hasDistricts ? postcodes.isDistrict(end) : postcodes.isWhole(end));
  const areAlike = from.letters === to.letters && (hasDistricts || first.length === last.length);
  if (ends.length > 2 || !isEnd(first) || !isEnd(last) || !areAlike || from.number > to.number) return;
  return ({ code, district }) => {
    const { letters, number } = numbered(district ?? (code.length < first.length ? '' : code.slice(0, first.length)));
    return letters === from.letters && number >= from.number && number <= to.number;
  };
}

function countryPattern(given: string, postcodes: Postcodes): Pattern | undefined {
  const text = given.normalize('NFKC').trim();
  if (text.includes('...')) return rangePattern(text.split('...'), postcodes);
  if (text.endsWith('*')) return prefixPattern(text.slice(0, -1), postcodes);
  const whole = postcodes.read(text);
  return whole && (({ code }) => postcodes.isFormOf(code, whole.code));
}

/** Reads a pattern, or throws an error that names the entry. With a country, one that no postcode matches is an error. */
export function readPattern(name: string, given: unknown, postcodes?: Postcodes): Pattern {
  const text = toId(given);
  if (!postcodes) return (text && plainPattern(name, text)) || reject(name, 'a code or "prefix*"', given);
  const expected = `a whole postcode of ${postcodes.country}, the start of one and "*", or "first...last"`;
  return (text && countryPattern(text, postcodes)) || reject(name, expected, given);
}
