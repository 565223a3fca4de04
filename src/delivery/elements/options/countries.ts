import { html, type TemplateResult } from 'lit';
import { quote } from '../../../core/data.js';
import { readList, refuse } from '../../../core/query/input.js';
import { formatter } from '../../../core/values/intl.js';
import { readCountry } from '../../../core/values/places.js';
import type { DeliveryWording } from '../time-words.js';

/** Throws where an entry is no country. */
export const readCountries = (countries: unknown): string[] =>
  readList('countries', countries).map(
    (code) => readCountry(code) ?? refuse(`countries: expected codes such as "DE", got ${quote(code)}`),
  );

/** A country that is not listed is added, so that it shows. */
export function countryPicker(
  countries: readonly string[],
  chosen: string | undefined,
  { t, locale }: DeliveryWording,
): TemplateResult {
  const names = formatter(Intl.DisplayNames as new (locale: string, options?: object) => Intl.DisplayNames, locale, {
    type: 'region',
  });
  const listed = [...new Set([...countries, chosen ?? []].flat())];
  return html`<select
    id="country"
    part="country"
    class="button"
    autocomplete="country"
    aria-label=${t('delivery.country')}
  >
    ${listed.map((code) => html`<option value=${code}>${names.of(code)}</option>`)}
  </select>`;
}
