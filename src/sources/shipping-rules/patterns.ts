import { fold, quote, refuse, toId } from '../../core/adapting.js';
import { reject } from '../shared/options.js';
import * as postcodes from './postcodes.js';

/** One entry of `match` or `exclude`. */
export type Pattern = (postcode: postcodes.Postcode) => boolean;

/** A wildcard, a range or a list. With no country, nothing says which postcodes it should match. */
const NEEDS_COUNTRY = /[*?,]|\.\.|^(\d{4}\s*\p{Dash}\s*\d{4}|\d{5,}\s*\p{Dash}\s*\d{5,})$/u;

/** `"100-116"` is meant as a range, and would pass for one postcode in a country that has six digits. */
function isHyphenRange(text: string): boolean {
  const [, first = '', last = ''] = /^(\d{3,})\s*\p{Dash}\s*(\d{3,})$/u.exec(text) ?? [];
  return first.length === last.length && first < last;
}

/** Where districts differ in length: an area, a district with its lettered parts, or the start of a postcode in one. */
function britishPattern(start: string, country: string): Pattern | undefined {
  const prefix = postcodes.clean(country, start);
  if (/^[A-Z]{1,2}$/.test(prefix)) {
    return start.endsWith(' ') ? undefined : ({ code }) => /^\D+/.exec(code)![0] === prefix;
  }
  const spaced = /^(\S+)\s+\d/.exec(start)?.[1];
  if (!spaced && postcodes.isDistrict(country, prefix)) {
    return ({ district }) => district === prefix || district!.replace(/\D$/, '') === prefix;
  }
  // What follows a district starts at the last digit. A space must be there, or nowhere.
  const district = prefix.replace(/\d\D*$/, '');
  const isPossible =
    postcodes.isDistrict(country, district, prefix) && (!spaced || postcodes.clean(country, spaced) === district);
  return isPossible ? (postcode) => postcode.district === district && postcode.code.startsWith(prefix) : undefined;
}

/** `"10*"`. A space before the star must end a district, where the country has such. */
function prefixPattern(start: string, country: string): Pattern | undefined {
  if (start && postcodes.isBritish(country)) return /\s\D/.test(start) ? undefined : britishPattern(start, country);
  const prefix = postcodes.clean(country, start);
  const endsNoDistrict =
    postcodes.hasDistricts(country) && start.endsWith(' ') && !postcodes.isDistrict(country, prefix);
  return postcodes.canStart(country, prefix) && !endsNoDistrict ? ({ code }) => code.startsWith(prefix) : undefined;
}

const numbered = (text = ''): { letters?: string; number: number } => {
  const [, letters, digits] = /^([A-Z]*)(\d+)/.exec(text) ?? [];
  return { letters, number: Number(digits) };
};

/** `"10000...19999"`, or from one district to another, `"PA20...PA38"`. Both ends count. */
function rangePattern(ends: readonly string[], country: string): Pattern | undefined {
  const [first, last] = ends.map((end) => postcodes.clean(country, end)) as [string, string];
  const [from, to] = [numbered(first), numbered(last)];
  const hasDistricts = postcodes.hasDistricts(country);
  const isEnd = (end: string): boolean =>
    /^[A-Z]*\d+$/.test(end) && (hasDistricts ? postcodes.isDistrict(country, end) : postcodes.isWhole(country, end));
  const areAlike = from.letters === to.letters && (hasDistricts || first.length === last.length);
  if (ends.length > 2 || !isEnd(first) || !isEnd(last) || !areAlike || from.number > to.number) return;
  return ({ code, district }) => {
    const { letters, number } = numbered(district ?? (code.length < first.length ? '' : code.slice(0, first.length)));
    return letters === from.letters && number >= from.number && number <= to.number;
  };
}

function countryPattern(text: string, country: string): Pattern | undefined {
  if (/[?,;]/.test(text) || isHyphenRange(text)) return;
  if (text.includes('..')) return rangePattern(text.split('...'), country);
  if (text.endsWith('*')) return prefixPattern(text.slice(0, -1), country);
  const whole = postcodes.read(country, text);
  return whole && ((postcode) => postcodes.isFormOf(country, postcode, whole.code));
}

/** Reads a pattern, or throws an error that names the entry. One that no postcode could match is an error. */
export function readPattern(name: string, given: unknown, country?: string): Pattern {
  const text = toId(given)?.normalize('NFKC').trim().replace(/\s+/g, ' ');
  if (country) {
    const expected = `a whole postcode of ${country}, the start of one and "*", or "first...last"`;
    return (text && countryPattern(text, country)) || reject(name, expected, given);
  }
  if (!text) return reject(name, 'a region code', given);
  if (NEEDS_COUNTRY.test(text)) refuse(`${name}: to match postcodes with ${quote(given)}, give the rules a country`);
  return ({ code }) => code === fold(given);
}
