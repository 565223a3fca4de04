import { type Reader, spelled } from '../../core/values/reader.js';

/** An ISO 3166-1 alpha-2 code in any case. `UK` is read as `GB`. */
export const readCountry: Reader<string> = spelled(/^[a-z]{2}$/i, ([code]) => {
  const { region } = new Intl.Locale(`en-${code}`);
  return region && new Intl.DisplayNames('en', { type: 'region', fallback: 'none' }).of(region) ? region : undefined;
});
