/** What a line cannot break inside. A no-break space is part of it, and scripts that break anywhere are not. */
const LONG_WORD = /[^ \t\n\-\u0e00-\u0eff\u2e80-\u9fff\uff00-\uffef]{9,}/g;

/** A longer word would not fit at any size that can be read, so it is left to break. */
const LONGEST = 18;

/**
 * The length of a text's longest word or figure, if it may be too wide for a phone's column, and else 0.
 * Given as `--_letters`, it lets the styles make that text smaller where it would break.
 */
export const longestWord = (text: string): number =>
  text.match(LONG_WORD)?.reduce((most, { length }) => (length > LONGEST ? most : Math.max(most, length)), 0) ?? 0;
