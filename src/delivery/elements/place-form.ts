import { html, nothing, type ReactiveController, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { Choices } from '../rules/input.js';
import type { RegionOption } from '../rules/types.js';
import type { ChoicesController } from './choices.js';
import { optionFor } from './regions.js';
import type { DeliveryWording } from './time-words.js';

type Host = ReactiveControllerHost & HTMLElement;

interface Callbacks {
  /** The shopper began or stopped typing. */
  changed(): void;
  /** The shopper confirmed the region that was already in use. */
  confirmed(): void;
}

/** The postcode field or region picker. */
export class PlaceForm implements ReactiveController {
  /** The shopper has typed or picked here, so the form must stay. */
  wasUsed = false;
  /** What the field holds is not the region in use, so no answer may show. */
  isTyping = false;

  readonly #host: Host;
  readonly #choices: ChoicesController;
  readonly #callbacks: Callbacks;
  /** The place that the form shows. */
  #place: Choices = {};
  /** The region that the check was last given. */
  #given?: string;

  constructor(host: Host, choices: ChoicesController, callbacks: Callbacks) {
    this.#host = host;
    this.#choices = choices;
    this.#callbacks = callbacks;
    host.addController(this);
  }

  get chosen(): RegionOption {
    return optionFor(this.#place.region, this.#choices.regions);
  }

  /** Another region from the host or from another check ends the shopper's typing. */
  noteRegion(): void {
    const region = this.#choices.get('region');
    if (region !== this.#given) this.isTyping = false;
    this.#given = region;
  }

  /** Sets the place to show. What the shopper is typing stays. */
  show({ region, country }: Choices): void {
    this.#place = { region: this.isTyping ? this.#place.region : region, country };
  }

  hostUpdated(): void {
    // Not bindings: Lit cannot see what the shopper picked, and the options shift when the placeholder goes.
    for (const picker of this.#host.shadowRoot!.querySelectorAll('select')) {
      picker.value = picker === this.#field ? this.chosen.value : (this.#place.country ?? '');
    }
  }

  /** A region that is no option is added to a picker, so that it shows. `isInvalid` ties the field to the verdict. */
  view({ t }: DeliveryWording, isInvalid: boolean, countryPicker?: (country?: string) => unknown): TemplateResult {
    const { chosen } = this;
    const { regions } = this.#choices;
    const listed = regions.includes(chosen) ? regions : [chosen, ...regions];
    const invalid = isInvalid ? 'true' : nothing;
    const error = isInvalid ? 'verdict' : nothing;
    const field = regions.length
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
            @input=${this.#type}
            @blur=${this.#leave}
          />
          <button part="check" class="button">${t('delivery.check')}</button>`;
    return html`<form @change=${this.#choose} @submit=${this.#choose}>
      <label for="region">${t('delivery.region')}</label>${countryPicker?.(this.#place.country)}${field}
    </form>`;
  }

  get #field(): HTMLInputElement | HTMLSelectElement | null {
    return this.#host.shadowRoot!.querySelector<HTMLInputElement>('#region');
  }

  #setTyping(isTyping: boolean): void {
    if (isTyping === this.isTyping) return;
    this.isTyping = isTyping;
    this.#callbacks.changed();
  }

  readonly #type = (): void => {
    this.wasUsed = true;
    this.#setTyping(true);
  };

  /** A field that was changed and changed back sends no `change`. */
  readonly #leave = (): void => {
    if (this.#field?.value === this.chosen.value) this.#setTyping(false);
  };

  readonly #choose = (event: Event): void => {
    event.preventDefault();
    const choices = this.#choices;
    const field = this.#field!;
    const country = this.#host.shadowRoot!.querySelector<HTMLSelectElement>('#country');
    // Chinese and Japanese keyboards type full-width digits. A picker's values are the host's, and stay as they are.
    const region = (choices.regions.length ? field.value : field.value.normalize('NFKC')).trim();
    this.wasUsed = true;
    this.#setTyping(false);
    if (event.target === country) return choices.choose('country', country!.value);
    if (region === this.chosen.value) {
      field.value = region;
      return event.type === 'submit' ? this.#callbacks.confirmed() : undefined;
    }
    choices.choose('region', region, country?.value);
    // A listener may have put another region in its place.
    this.show({ ...this.#place, region: choices.get('region') });
    field.value = this.chosen.value;
  };
}
