/** What `remember` needs. It loads on use. */
import { whileConnected } from '../../base/connection.js';
import { type Data, isData } from '../../core/data.js';
import { Stored } from '../../core/stored.js';
import { readName } from '../../core/values/extras.js';
import { readCountry } from '../../core/values/places.js';
import type { Choices } from '../rules/input.js';
import type { Pickers } from './pickers.js';
import { type CheckElement, refusalOf } from './words.js';

/** A region with a `label` is a picker's entry. One without is a postcode. */
export type Remembered = Choices & { readonly label?: string };

const readPlace = ({ region, country, label }: Data): Remembered => ({
  region: readName(region),
  country: readCountry(country),
  label: readName(label),
});

/** The last place, and as `earlier` the last of the other kind. An entry always has a `region`, if only `''`. */
const stored = new Stored<Remembered & { readonly earlier?: Remembered }>('grounded-elements:region', {
  empty: {},
  read: (entry) => ({
    ...readPlace(entry),
    method: readName(entry.method),
    earlier: isData(entry.earlier) ? readPlace(entry.earlier) : undefined,
  }),
  write: (value) => (Object.keys(value).length ? { region: '', ...value } : undefined),
});

/** What the shopper last chose, in any check that remembers. */
export class Memory {
  readonly #host: CheckElement;
  /** While a compact check has no field, it follows a picker too, until it turns out to need a postcode. */
  #needsPostcode = false;

  constructor(host: CheckElement, changed: () => void) {
    this.#host = host;
    whileConnected(host, (signal) => signal.addEventListener('abort', stored.subscribe(changed)));
    host.addController({
      hostUpdated: () => {
        if (this.#needsPostcode || !refusalOf(host.snapshot)) return;
        this.#needsPostcode = true;
        changed();
      },
    });
  }

  /** Keeps a method, or else a place. */
  keep(choices: Choices, pickers?: Pickers): void {
    if (choices.method) return stored.set({ ...stored.value, method: choices.method });
    const { method, earlier, ...last } = stored.value;
    const label = pickers?.entryFor(choices.region)?.label;
    const isOtherKind = last.region && !last.label !== !label;
    stored.set({ ...readPlace({ ...choices, label }), method, earlier: isOtherKind ? last : earlier });
  }

  /** What fits one check, with a `label` to show. A postcode means nothing in another country, or to a picker without it. */
  recall(ownCountry?: string, pickers?: Pickers, hasField?: boolean): Remembered {
    const { method, earlier = {}, ...last } = stored.value;
    const { regions = [], countries = [] } = pickers ?? {};
    const listed = [last.country, earlier.country, countries[0]].find((code) => countries.includes(code!));
    const here = readCountry(ownCountry) ?? listed;
    const takesLabels = this.#host.compact && !hasField && !this.#needsPostcode;
    const place = [last, earlier]
      .filter(({ country = here }) => !here || country === here)
      .find(({ region, label }) => (regions.length ? pickers!.entryFor(region) : takesLabels || !label));
    const { region, label, country } = place ?? {};
    return { region, label, country: here ?? country, method };
  }
}
