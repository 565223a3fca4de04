/** Nine or more characters that a line cannot break between. Thai, Chinese and Japanese break anywhere, so are left out. */
const LONG_WORD = /[^ \t\n\-\u0e00-\u0eff\u2e80-\u9fff\uff00-\uffef]{9,}/g;

/** No column is made wide enough for a longer word, such as an address. */
const LONGEST = 18;

/**
 * The length of a text's longest word or figure, if it may be too wide for a phone's column, and else 0.
 * Given as `--_letters`, it lets the styles make that text smaller, so that it need not break.
 */
export const longestWord = (text: string): number =>
  text.match(LONG_WORD)?.reduce((most, { length }) => (length > LONGEST ? most : Math.max(most, length)), 0) ?? 0;

/** Whether a text has a word that no column would hold. Only text of the class `breaks` breaks inside a word. */
export const mustBreak = (text: string): boolean =>
  text.length > LONGEST && !!text.match(LONG_WORD)?.some(({ length }) => length > LONGEST);
