/** The pickers for a region and a country. They load on use. */
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { dig, once, quote } from '../../core/data.js';
import { onUse } from '../../core/on-use.js';
import { attempt, readList, refuse } from '../../core/query/input.js';
import type { Problem } from '../../core/query/types.js';
import type { ToolClient } from '../../core/tools/types.js';
import { formatter } from '../../core/values/intl.js';
import { readCountry } from '../../core/values/places.js';
import type { RegionOption } from '../rules/types.js';
import { optionFor, readRegions } from './regions.js';
import { type DeliveryWording, joined } from './words.js';

export { pickerStyles as styles } from './part-styles.js';

/** The countries of a client's shipping rules. A check waits for them as for code. */
export const countriesOf = once((client: ToolClient) =>
  onUse(async () => {
    const context = { signal: new AbortController().signal, queryId: '' };
    return { countries: dig(await client.call('get_countries', {}, context), 'countries') };
  }),
);

const readCountries = (countries: unknown): string[] =>
  readList('countries', countries).map(
    (code) => readCountry(code) ?? refuse(`countries: expected codes such as "DE", got ${quote(code)}`),
  );

const Names = Intl.DisplayNames as new (locale: string, options?: object) => Intl.DisplayNames;
const countryName = (code: string, locale: string): string => formatter(Names, locale, { type: 'region' }).of(code)!;

/** A choice that is not listed is added, so that it shows. */
const optionsView = (entries: readonly RegionOption[], chosen: RegionOption): unknown =>
  (entries.includes(chosen) ? entries : [chosen, ...entries]).map(
    (entry) => html`<option value=${entry.value} .selected=${live(entry === chosen)}>${entry.label}</option>`,
  );

export class Pickers {
  readonly regions: readonly RegionOption[] = [];
  readonly countries: readonly string[] = [];
  /** Where either list is unreadable, both are empty. */
  readonly problem?: Problem;

  constructor(regions: unknown, countries: unknown) {
    const read = (): object => ({ regions: readRegions(regions), countries: readCountries(countries) });
    Object.assign(this, attempt(read, {}));
  }

  /** The entry for a region, if it is listed. */
  entryFor(region?: string): RegionOption | undefined {
    return this.regions.find((entry) => entry === optionFor(region, [entry]));
  }

  /** A place in words. `name` is for a region that is not listed. */
  placeWords(region: string, name: string, { locale }: DeliveryWording, country?: string): string {
    return joined(this.entryFor(region)?.label ?? name, this.countries[1] && country && countryName(country, locale));
  }

  regionView(region: string, { t }: DeliveryWording, refusal: unknown): unknown {
    return html`<select
      id="region"
      part="region"
      class="button"
      aria-invalid=${refusal ? 'true' : nothing}
      aria-describedby=${refusal ? 'verdict' : nothing}
    >
      ${optionsView(this.regions, region ? optionFor(region, this.regions) : { value: '', label: t('delivery.choose') })}
    </select>`;
  }

  countryView({ t, locale }: DeliveryWording, country = this.countries[0]): unknown {
    if (this.countries.length < 2) return nothing;
    const codes = [...new Set([...this.countries, country!])];
    const entries = codes.map((value) => ({ value, label: countryName(value, locale) }));
    return html`<select
      id="country"
      part="country"
      class="button"
      autocomplete="country"
      aria-label=${t('delivery.country')}
    >
      ${optionsView(entries, optionFor(country, entries))}
    </select>`;
  }
}
