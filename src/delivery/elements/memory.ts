/** What `remember` needs. It loads on use. */
import type { ReactiveControllerHost } from 'lit';
import { whileConnected } from '../../base/connection.js';
import { MAX_VALUE_CHARS } from '../../core/limits.js';
import { Stored } from '../../core/stored.js';
import { readName } from '../../core/values/extras.js';
import { readCountry } from '../../core/values/places.js';
import type { Choices } from '../rules/input.js';
import type { Pickers } from './pickers.js';

/** An entry always has a `region`, if only `''`. */
const stored = new Stored<Choices>('grounded-elements:region', {
  empty: {},
  read: ({ region, country, method }) =>
    typeof region === 'string' && region.length <= MAX_VALUE_CHARS
      ? { region: readName(region), country: readCountry(country), method: readName(method) }
      : undefined,
  write: ({ region, country, method }) =>
    region || country || method ? { region: readName(region) ?? '', country, method } : undefined,
});

/** What the shopper last chose, in any check that remembers. */
export class Memory {
  constructor(host: ReactiveControllerHost, changed: () => void) {
    whileConnected(host, (signal) => signal.addEventListener('abort', stored.subscribe(changed)));
  }

  keep(choices: Choices): void {
    stored.set({ ...stored.value, ...choices });
  }

  /** What fits one check. A postcode means nothing in another country, or to a picker without it. */
  recall(ownCountry?: string, pickers?: Pickers): Choices {
    const { region, country, method } = stored.value;
    const { regions = [], countries = [] } = pickers ?? {};
    const listed = countries.includes(country!) ? country : countries[0];
    const here = ownCountry?.toUpperCase() ?? listed;
    const fits = (country ?? here) === here && (!regions.length || regions.includes(pickers!.entryFor(region)));
    return { region: fits ? region : undefined, country: listed, method };
  }
}
