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
const OLD_PREFIXES: Record<string, string> = {
  AT: 'A',
  BE: 'B',
  DE: 'D',
  ES: 'E',
  FI: 'FIN',
  FR: 'F',
  HU: 'H',
  IT: 'I',
  LU: 'L',
  NO: 'N',
  PT: 'P',
  SE: 'S',
};

/** A postcode with no spaces or hyphens, and its district where the country has such. */
export interface Postcode {
  readonly code: string;
  readonly district?: string;
}

/** Upper case, with plain digits and no spaces, hyphens or postal mark. Japanese keyboards type `ー` for a hyphen. */
const compact = (text: string): string =>
  text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Dash}\p{Cf}ー〒]/gu, '');

const starts = (form: string, text: string): boolean =>
  text.length <= form.length && [...text].every((char, index) => SIGNS[form[index]!]!.test(char));

const fits = (form: string, text: string): boolean => text.length === form.length && starts(form, text);

/** The postcodes of one country. Where its forms are not listed, any letters and digits pass. */
export class Postcodes {
  readonly country: string;
  readonly #forms: readonly { whole: string; district?: string }[] | undefined;

  constructor(country: string) {
    this.country = country;
    const forms = Object.keys(FORMS).find((key) => FORMS[key]!.includes(country));
    this.#forms = forms?.split(', ').map((form) => ({
      whole: form.replace(' ', ''),
      district: /^(\S+) /.exec(form)?.[1],
    }));
  }

  get hasDistricts(): boolean {
    return !!this.#forms?.[0]!.district;
  }

  /** `text` in its compact form, without the country that may stand before it. */
  clean(text: string): string {
    const code = compact(text);
    const prefix = [this.country, OLD_PREFIXES[this.country]].find((one) => one && code.startsWith(one));
    return prefix && code !== prefix && !this.canStart(code) ? code.slice(prefix.length) : code;
  }

  /** `undefined` where `text` cannot be one of this country's postcodes. */
  read(text: string): Postcode | undefined {
    const code = this.clean(text);
    if (!this.#forms) return code && this.canStart(code) ? { code } : undefined;
    const form = this.#forms.find(({ whole }) => fits(whole, code));
    if (!form || /^0+$/.test(code)) return;
    return { code, district: form.district && code.slice(0, form.district.length) };
  }

  /** This and the rest take clean texts. */
  canStart(text: string): boolean {
    return this.#forms?.some(({ whole }) => starts(whole, text)) ?? /^[\p{L}\d]*$/u.test(text);
  }

  isWhole(text: string): boolean {
    return this.#forms?.some(({ whole }) => fits(whole, text)) ?? (!!text && this.canStart(text));
  }

  /** Whether `text` is the district of a postcode that starts with `start`. */
  isDistrict(text: string, start = text): boolean {
    return !!this.#forms?.some(({ whole, district }) => district && fits(district, text) && starts(whole, start));
  }

  /** Whether `code` is `whole`, or a longer form of it such as a ZIP+4. */
  isFormOf(code: string, whole: string): boolean {
    return this.#forms ? code.startsWith(whole) : code === whole;
  }
}
