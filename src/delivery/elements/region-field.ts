import { html, nothing, type ReactiveController, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { rememberedRegion } from '../rules/remembered-region.js';
import type { RegionOption } from '../rules/types.js';
import { emit } from '../../base/events.js';
import { optionFor } from './regions.js';
import type { DeliveryWording } from './time-words.js';

type Host = ReactiveControllerHost & HTMLElement & { readonly remember: boolean };

interface Callbacks {
  /** The region to ask about may be another now. */
  changed(): void;
  /** The shopper confirmed the region that was already in use. */
  confirmed(): void;
}

/** The postcode field or region picker, and whose region is in use: the host's, the shopper's or a remembered one. */
export class RegionField implements ReactiveController {
  /** A picker's entries. With none, it is a postcode field. */
  options: readonly RegionOption[] = [];
  /** The shopper has typed or picked here, so the field must stay. */
  wasUsed = false;

  readonly #host: Host;
  readonly #callbacks: Callbacks;
  /** The host's region, or without `remember` the shopper's. */
  #own?: string;
  /** The region that the field was last given. */
  #shown = '';
  /** What the field holds is not the region in use, so no answer may show. */
  #isEditing = false;
  #unsubscribe?: () => void;

  constructor(host: Host, callbacks: Callbacks) {
    this.#host = host;
    this.#callbacks = callbacks;
    host.addController(this);
  }

  get region(): string | undefined {
    if (this.#own || !this.#host.remember) return this.#own;
    const { value } = rememberedRegion;
    // A postcode from another check means nothing to a picker that does not list it.
    const fits = !this.options.length || this.options.includes(optionFor(value, this.options));
    return (fits && value) || undefined;
  }

  set region(region: string | undefined) {
    this.#own = region;
  }

  get chosen(): RegionOption {
    return optionFor(this.region, this.options);
  }

  /** The region to ask about. Another one from the host or another check ends the shopper's editing. */
  takeRegion(): string | undefined {
    const { value } = this.chosen;
    if (value !== this.#shown) this.#isEditing = false;
    this.#shown = value;
    return this.#isEditing ? undefined : this.region;
  }

  hostConnected(): void {
    this.#follow(this.#host.remember);
  }

  hostDisconnected(): void {
    this.#follow(false);
  }

  hostUpdated(): void {
    this.#follow(this.#host.remember && this.#host.isConnected);
    // Not a binding: Lit cannot see what the shopper picked, and the options shift when the placeholder goes.
    if (this.options.length && this.#field) this.#field.value = this.chosen.value;
  }

  /** A region that is no option is added to a picker, so that it shows. `isInvalid` ties the field to the verdict. */
  view({ t }: DeliveryWording, isInvalid: boolean): TemplateResult {
    const { chosen, options } = this;
    const listed = options.includes(chosen) ? options : [chosen, ...options];
    const invalid = isInvalid ? 'true' : nothing;
    const error = isInvalid ? 'verdict' : nothing;
    const field = options.length
      ? html`<select id="region" part="region" class="button" aria-invalid=${invalid} aria-describedby=${error}>
          ${listed.map(({ value, label }) => html`<option value=${value}>${label || t('delivery.choose')}</option>`)}
        </select>`
      : html`<input
            id="region"
            part="region"
            class="button"
            autocomplete="postal-code"
            spellcheck="false"
            placeholder=${t('delivery.postcode')}
            aria-invalid=${invalid}
            aria-describedby=${error}
            .value=${chosen.value}
            @input=${this.#edit}
            @blur=${this.#leave}
          />
          <button part="check" class="button">${t('delivery.check')}</button>`;
    return html`<form @change=${this.#choose} @submit=${this.#choose}>
      <label for="region">${t('delivery.region')}</label>${field}
    </form>`;
  }

  get #field(): HTMLInputElement | HTMLSelectElement | null | undefined {
    return this.#host.shadowRoot?.querySelector<HTMLInputElement>('#region');
  }

  /** Storage is not even read without `remember`. */
  #follow(follows: boolean): void {
    if (follows) this.#unsubscribe ??= rememberedRegion.subscribe(this.#callbacks.changed);
    else this.#unsubscribe = void this.#unsubscribe?.();
  }

  #setEditing(isEditing: boolean): void {
    if (isEditing === this.#isEditing) return;
    this.#isEditing = isEditing;
    this.#callbacks.changed();
  }

  readonly #edit = (): void => {
    this.wasUsed = true;
    this.#setEditing(true);
  };

  /** A field that was changed and changed back sends no `change`. */
  readonly #leave = (): void => {
    if (this.#field?.value === this.chosen.value) this.#setEditing(false);
  };

  readonly #choose = (event: Event): void => {
    event.preventDefault();
    const field = this.#field!;
    // Chinese and Japanese keyboards type full-width digits. A picker's values are the host's, and stay as they are.
    const region = (this.options.length ? field.value : field.value.normalize('NFKC')).trim();
    this.#setEditing(false);
    if (region !== this.chosen.value) this.#use(region);
    else if (event.type === 'submit') this.#callbacks.confirmed();
    // A listener may have put another region in its place.
    field.value = this.chosen.value;
  };

  #use(region: string): void {
    const { remember } = this.#host;
    this.wasUsed = true;
    this.#own = remember ? undefined : region || undefined;
    if (remember) rememberedRegion.set(region);
    this.#callbacks.changed();
    emit(this.#host, 'region-change', { region });
  }
}
