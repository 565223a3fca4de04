import type { ReactiveController } from 'lit';
import { emit } from '../../base/events.js';
import type { GroundedElement } from '../../base/grounded-element.js';
import { onUse } from '../../core/on-use.js';
import type { Choices, Question } from '../rules/input.js';
import type { RegionOption } from '../rules/types.js';
import { optionFor } from './regions.js';

type Host = GroundedElement & { readonly remember: boolean; readonly cart: boolean };

export const memoryPart = onUse(() => import('../rules/remembered.js'));

/** Whose region, country and method a check uses: the host's or the shopper's, whichever came last, else remembered ones. */
export class ChoicesController implements ReactiveController {
  /** The entries of the two pickers. With no regions, there is a postcode field. */
  regions: readonly RegionOption[] = [];
  countries: readonly string[] = [];

  readonly #host: Host;
  readonly #changed: () => void;
  #own: Choices = {};
  /** The method that the shopper picked here, until the host sets another. */
  #picked?: string;
  #unsubscribe?: () => void;

  constructor(host: Host, changed: () => void) {
    this.#host = host;
    this.#changed = changed;
    host.addController(this);
  }

  get(key: keyof Choices): string | undefined {
    return this.#own[key] ?? this.#fallback[key];
  }

  /** A host that only repeats the shopper's method, as a framework does, does not insist on it. */
  set(key: keyof Choices, value: string | null | undefined): void {
    if (key === 'method' && value !== this.#picked) this.#picked = undefined;
    this.#own = { ...this.#own, [key]: value ?? undefined };
  }

  /** Takes the shopper's choice, and tells the host. A region is chosen with the `country` that its picker shows, if any. */
  choose(key: keyof Choices, value: string, country?: string): void {
    const chosen = { ...(country && { country }), [key]: value || undefined };
    const memory = this.#memory;
    if (key === 'method') this.#picked = value;
    // A check that remembers follows the others. In a cart, what is only remembered would lose to the cart's own.
    const follows = memory && !this.#host.cart;
    for (const [name, own] of Object.entries(chosen)) this.#own = { ...this.#own, [name]: follows ? undefined : own };
    memory?.set({ ...memory.value, ...(key === 'region' && { country }), ...chosen });
    this.#changed();
    emit(this.#host, `${key}-change`, { [key]: value });
  }

  /** The check's inputs. Only the host's method must be offered; the shopper's gives way where it is not. */
  get question(): Question {
    const fallback = this.#fallback;
    const given = (key: keyof Choices): string | undefined => (this.#host.cart ? this.#own[key] : this.get(key));
    const method = this.#picked ? undefined : this.#own.method;
    return { region: given('region'), country: given('country'), method, preferredMethod: given('method'), fallback };
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    const memory = this.#host.isConnected && this.#memory;
    if (memory) this.#unsubscribe ??= memory.subscribe(this.#changed);
    else this.hostDisconnected();
  }

  hostDisconnected(): void {
    this.#unsubscribe = void this.#unsubscribe?.();
  }

  /** Storage is not even read without `remember`. */
  get #memory(): NonNullable<typeof memoryPart.module>['remembered'] | undefined {
    return this.#host.remember ? memoryPart.module?.remembered : undefined;
  }

  /** What is remembered and fits this check. A postcode means nothing in another country, or to a picker without it. */
  get #fallback(): Choices {
    const { region, country, method } = this.#memory?.value ?? {};
    const { regions, countries } = this;
    const listed = countries.includes(country!) ? country : countries[0];
    const here = this.#own.country?.toUpperCase() ?? listed;
    const fits = (country ?? here) === here && (!regions.length || regions.includes(optionFor(region, regions)));
    return { region: fits ? region : undefined, country: listed, method };
  }
}
