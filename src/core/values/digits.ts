/** Unicode keeps each script's digits in a run from 0 to 9, so a digit's value is its place in that run. */
function valueOf(digit: string): number {
  let place = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(digit.codePointAt(0)! - place - 1))) place++;
  return place % 10;
}

/** A text with the digits of any script, such as ٤ and ४, as 0 to 9. */
export const plainDigits = (text: string): string => text.replace(/[^\P{Nd}\d]/gu, (digit) => `${valueOf(digit)}`);
