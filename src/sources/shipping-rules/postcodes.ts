import { plainDigits } from '../../core/adapting.js';
import { tableOf } from '../shared/values.js';

/**
 * The forms that postcodes take, and the countries that use each. `9` is a digit and `A` a letter, and a space ends
 * the district. Forms are listed, and not tested by a library's patterns, because a rule such as `"10*"` has to be
 * held against the start of one.
 */
const FORMS: Record<string, string> = {
  '999': 'FO IS',
  '9999': 'AT AU BE BG CH CY DK HU LI LU LV NO NZ PH SI TN ZA',
  '99999': 'CZ DE DZ EE ES FI FR GR HR ID IT KR LT MA MC MX MY PK PL RS SE SK TH TR UA',
  '999999': 'CN CO IN RO RU SG',
  '9999999': 'IL JP PT',
  '99999999': 'BR',
  '99999, 999999999': 'US PR',
  '999, 99999, 999999': 'TW',
  '9999 AA': 'NL',
  'F9C 9C9': 'CA',
  'A9X XXXX': 'IE',
  'A9 9AA, A99 9AA, A9A 9AA, AA9 9AA, AA99 9AA, AA9A 9AA': 'GB GG IM JE',
};

/** `X` is a digit or a letter. Canada leaves some letters out, and more in the first place. */
const SIGNS: Record<string, RegExp> = {
  9: /\d/,
  A: /[A-Z]/,
  X: /[A-Z\d]/,
  C: /[ABCEGHJ-NPRSTV-Z]/,
  F: /[ABCEGHJ-NPRSTVXY]/,
};

/** What people put before a postcode in place of the country's code, as in `D-10115`. */
const OLD_PREFIXES = tableOf('AT A,BE B,DE D,ES E,FI FIN,FR F,GB UK,HU H,IT I,LI FL,LU L,NO N,PT P,SE S,SI SLO,US USA');

/** For the forms that are more than a run of digits. */
const EXAMPLES = tableOf(
  'BR 12345-678,CA K1A 0B1,GB SW1A 1AA,GG GY1 1AA,IE D02 X285,IM IM1 1AA,JE JE2 3AA,JP 123-4567,NL 1234 AB,PL 12-345,PT 1234-567',
);

/** A postcode with no spaces or hyphens, and its district where the country has such. */
export interface Postcode {
  readonly code: string;
  readonly district?: string;
  /** Where the country's forms are not listed: the digits before an extension, as in `12345-6789`. */
  readonly stem?: string;
}

/** Upper case, with no spaces, hyphens, dots, postal mark or closing comma. Japanese keyboards type `ー` for a hyphen. */
const compact = (text: string): string =>
  plainDigits(text.normalize('NFKC'))
    .toUpperCase()
    .replace(/[\s\p{Dash}\p{Cf}ー〒.。]/gu, '')
    .replace(/[,;]$/, '');

const starts = (form: string, text: string): boolean =>
  text.length <= form.length && [...text].every((char, index) => SIGNS[form[index]!]!.test(char));

const fits = (form: string, text: string): boolean => text.length === form.length && starts(form, text);

/** Each country's forms. Where it has none here, any letters and digits pass. */
const formsOf: Partial<Record<string, readonly { whole: string; district?: string }[]>> = {};
for (const [forms, countries] of Object.entries(FORMS)) {
  const parsed = forms
    .split(', ')
    .map((form) => ({ whole: form.replace(' ', ''), district: /^(\S+) /.exec(form)?.[1] }));
  for (const country of countries.split(' ')) formsOf[country] = parsed;
}

export const hasDistricts = (country: string): boolean => !!formsOf[country]?.[0]!.district;

export const isBritish = (country: string): boolean => formsOf[country] === formsOf.GB;

/** A postcode of the right form, to show to a shopper. */
export const example = (country: string): string | undefined =>
  EXAMPLES.get(country) ?? (formsOf[country] && '123456789'.slice(0, formsOf[country][0]!.whole.length));

/** `text` in its compact form, without the country that may stand before it. */
export function clean(country: string, text: string): string {
  const code = compact(text);
  const prefixes = [country, OLD_PREFIXES.get(country)].filter((one) => one && code.startsWith(one));
  const rest = code.slice(Math.max(0, ...prefixes.map((prefix) => prefix!.length)));
  return (formsOf[country] ? rest && !canStart(country, code) : /^\d*$/.test(rest)) ? rest : code;
}

/** `undefined` where `text` cannot be one of the country's postcodes. */
export function read(country: string, text: string): Postcode | undefined {
  // A French business address ends in CEDEX, with its town before it and perhaps a number after.
  const plain = plainDigits(text.normalize('NFKC')).replace(/(?<=\d)[^\d]*cedex[\s\d.]*$/i, '');
  const code = clean(country, plain);
  const stem = /^\D*(\d{4,})[\s\p{Dash}]+\d+\W*$/u.exec(plain)?.[1];
  if (!formsOf[country]) return code && canStart(country, code) ? { code, stem } : undefined;
  const form = formsOf[country].find(({ whole }) => fits(whole, code));
  if (!form || /^0+$/.test(code)) return;
  return { code, district: form.district && code.slice(0, form.district.length) };
}

/** Whether some postcode starts with `text`. This function and those below take what `clean` gives. */
export const canStart = (country: string, text: string): boolean =>
  formsOf[country]?.some(({ whole }) => starts(whole, text)) ?? /^[\p{L}\d]*$/u.test(text);

export const isWhole = (country: string, text: string): boolean =>
  formsOf[country]?.some(({ whole }) => fits(whole, text)) ?? true;

/** Whether `text` is the district of a postcode that starts with `start`. */
export const isDistrict = (country: string, text: string, start = text): boolean =>
  !!formsOf[country]?.some(({ whole, district }) => district && fits(district, text) && starts(whole, start));

/** Whether a postcode is `whole`, or a longer form of it such as a ZIP+4. */
export const isFormOf = (country: string, { code, stem }: Postcode, whole: string): boolean =>
  formsOf[country] ? code.startsWith(whole) : code === whole || stem === whole;
