/** The pickers for a region and a country. They load on use. */
import { css, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { dig, once, quote } from '../../core/data.js';
import { onUse } from '../../core/on-use.js';
import { attempt } from '../../core/query/attempt.js';
import { readList, refuse } from '../../core/query/input.js';
import type { Problem } from '../../core/query/types.js';
import type { ToolClient } from '../../core/tools/types.js';
import { formatter } from '../../core/values/intl.js';
import { readCountry } from '../../core/values/places.js';
import type { RegionOption } from '../rules/types.js';
import { optionFor, readRegions } from './regions.js';
import type { DeliveryWording } from './words.js';

/** The countries of a client's shipping rules. A check waits for them as for code. */
export const countriesOf = once((client: ToolClient) =>
  onUse(async () => {
    const context = { signal: new AbortController().signal, queryId: 'get_countries' };
    return { countries: dig(await client.call('get_countries', {}, context), 'countries') };
  }),
);

const readCountries = (countries: unknown): string[] =>
  readList('countries', countries).map(
    (code) => readCountry(code) ?? refuse(`countries: expected codes such as "DE", got ${quote(code)}`),
  );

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

  entryFor(region?: string): RegionOption {
    return optionFor(region, this.regions);
  }

  regionView(region: string, { t }: DeliveryWording, isInvalid: boolean): unknown {
    return html`<select
      id="region"
      part="region"
      class="button"
      aria-invalid=${isInvalid ? 'true' : nothing}
      aria-describedby=${isInvalid ? 'verdict' : nothing}
    >
      ${optionsView(this.regions, region ? this.entryFor(region) : { value: '', label: t('delivery.choose') })}
    </select>`;
  }

  countryView(country: string | undefined, { t, locale }: DeliveryWording): unknown {
    if (this.countries.length < 2) return nothing;
    const Names = Intl.DisplayNames as new (locale: string, options?: object) => Intl.DisplayNames;
    const codes = [...new Set([...this.countries, country ?? this.countries[0]!])];
    const entries = codes.map((value) => ({ value, label: formatter(Names, locale, { type: 'region' }).of(value)! }));
    return html`<select
      id="country"
      part="country"
      class="button"
      autocomplete="country"
      aria-label=${t('delivery.country')}
    >
      ${optionsView(entries, optionFor(country ?? codes[0], entries))}
    </select>`;
  }
}

export const styles = css`
  form:has(#country) {
    flex-wrap: wrap;
  }
  form:has(#country) label {
    width: 100%;
  }
  #country ~ #region {
    flex: 1 1 5em;
    max-width: 12em;
  }
  form #country {
    flex: 1 1 7em;
    max-width: 12em;
  }
`;
