import { fold } from '../data.js';
import { formatter } from './intl.js';
import { type Reader, spelled } from './scalars.js';

/** An ISO 3166-1 alpha-2 code in any case. `UK` is read as `GB`. */
export const readCountry: Reader<string> = spelled(/^[a-z]{2}$/i, ([code]) => {
  const { region } = new Intl.Locale(`en-${code}`);
  return region && new Intl.DisplayNames('en', { type: 'region', fallback: 'none' }).of(region) ? region : undefined;
});

/**
 * An IANA zone in any letter case. `CST` and its like are refused: engines take it for Chicago, Chinese shops do not.
 * So is an offset such as `+08:00`, which browsers take and Node 20 does not: page and checkout must agree.
 */
export const readTimeZone: Reader<string> = (value) => {
  if (typeof value !== 'string' || /^.st$|^[^a-z]/.test(fold(value))) return;
  try {
    const { timeZone } = formatter(Intl.DateTimeFormat, 'en-US', { timeZone: value.trim() }).resolvedOptions();
    // Engines disagree on which of a zone's names is the main one, so only the letter case is taken from them.
    return fold(timeZone) === fold(value) ? timeZone : value.trim();
  } catch {
    return undefined;
  }
};
