import { html, nothing, type ReactiveController } from 'lit';
import { emit } from '../../base/events.js';
import { onUse } from '../../core/on-use.js';
import type { Choices, Question } from '../rules/input.js';
import type { Memory, Remembered } from './memory.js';
import type { Pickers } from './pickers.js';
import { type CheckElement, type DeliveryWording, refusalOf } from './words.js';

export const memoryPart = onUse(() => import('./memory.js'));

/**
 * A check's region, country and method: the host's or the shopper's, whichever came last, else remembered ones. It also
 * draws the form in which the shopper gives the place.
 */
export class Chooser implements ReactiveController {
  pickers?: Pickers;
  /** The shopper has typed or picked in the form, so it must stay. */
  wasUsed = false;

  readonly #host: CheckElement;
  readonly #changed: () => void;
  readonly #own: { -readonly [Key in keyof Choices]: Choices[Key] } = {};
  #memory?: Memory;
  /** The method that the shopper picked here, until the host sets another. */
  #picked?: string;
  /** The region that the form shows, and the one that the check was last given. */
  #shown = '';
  #given?: string;
  #shownCountry?: string;
  /** What the field holds is not the region in use, so no answer may show. */
  #isTyping = false;

  constructor(host: CheckElement, changed: () => void) {
    this.#host = host;
    this.#changed = changed;
    host.addController(this);
  }

  get(key: keyof Choices): string | undefined {
    return this.#own[key] ?? this.#fallback[key];
  }

  /** A host that only repeats the shopper's method, as a framework does, does not insist on it. */
  set(key: keyof Choices, value?: string | null): void {
    if (key === 'method' && value !== this.#picked) this.#picked = undefined;
    this.#own[key] = value ?? undefined;
  }

  /** Takes the shopper's method or place, and tells the host what has changed. */
  choose(choices: Choices): void {
    const [host, memory] = [this.#host, this.#remembered];
    const before: Choices = { region: this.#shown, country: this.#shownCountry };
    const entries = Object.entries(choices) as [keyof Choices, string][];
    this.#picked = choices.method ?? this.#picked;
    // A check that remembers follows the others. In a cart, what is only remembered would lose to the cart's own.
    for (const [key, value] of entries) this.#own[key] = ((!memory || host.cart) && value) || undefined;
    memory?.keep({ country: this.#own.country, ...choices }, this.pickers);
    this.#changed();
    for (const [key, value] of entries) if (value !== before[key]) emit(host, `${key}-change`, { [key]: value });
    // Under `manual` a change goes back to idle, which would take the options from under the shopper's hand.
    if (choices.method && host.manual) void host.refresh();
  }

  /** The check's inputs. Only the host's method must be offered; the shopper's gives way where it is not. */
  question(): Question {
    // Another region from the host or from another check ends the shopper's typing.
    const isTyping = (this.#isTyping &&= this.get('region') === this.#given);
    this.#given = this.get('region');
    const given = (key: keyof Choices): string | undefined => (this.#host.cart ? this.#own[key] : this.get(key));
    return {
      region: isTyping ? null : given('region'),
      country: given('country'),
      method: this.#picked ? null : this.#own.method,
      preferredMethod: given('method'),
      fallback: this.#fallback,
      problem: this.pickers?.problem,
      isTyping,
    };
  }

  /** The region as the shopper knows it, with its country where there is a choice. */
  placeWords(wording: DeliveryWording): string {
    const { region, label } = this.#fallback;
    const name = (region === this.#shown && label) || this.#shown;
    return this.pickers?.placeWords(this.#shown, name, wording, this.#shownCountry) ?? name;
  }

  hostUpdate(): void {
    const { region, country, cart } = this.#host.snapshot;
    // The place that a shop's cart gave stays in the form while the cart is asked for again.
    if (cart && cart.state !== 'known' && !region && this.#shown) return;
    if (!this.#isTyping) this.#shown = (cart ? region : this.get('region'))?.trim() ?? '';
    this.#shownCountry = country;
  }

  /** A refused region ties the field to the verdict. */
  formView(wording: DeliveryWording): unknown {
    const refusal = refusalOf(this.#host.snapshot);
    const { t } = wording;
    const { pickers } = this;
    const field = pickers?.regions.length
      ? pickers.regionView(this.#shown, wording, refusal)
      : html`<input
            id="region"
            part="region"
            class="button"
            autocomplete="postal-code"
            spellcheck="false"
            placeholder=${t('delivery.postcode')}
            aria-invalid=${refusal ? 'true' : nothing}
            aria-describedby=${refusal ? 'verdict' : nothing}
            .value=${this.#shown}
            @input=${() => this.#setTyping(true)}
            @blur=${this.#leave}
          />
          <button part="check" class="button">${t('delivery.check')}</button>`;
    return html`<form @change=${this.#submit} @submit=${this.#submit}>
      <label for="region" class="minor">${t('delivery.region')}</label
      >${pickers?.countryView(wording, this.#shownCountry)}${field}
    </form>`;
  }

  /** Storage is not even read without `remember`. */
  get #remembered(): Memory | undefined {
    const part = this.#host.remember && memoryPart.module;
    return part ? (this.#memory ??= new part.Memory(this.#host, this.#changed)) : undefined;
  }

  get #fallback(): Remembered {
    return (
      this.#remembered?.recall(this.#own.country, this.pickers, this.wasUsed) ?? { country: this.pickers?.countries[0] }
    );
  }

  #setTyping(isTyping: boolean): void {
    this.wasUsed = true;
    if (isTyping === this.#isTyping) return;
    this.#isTyping = isTyping;
    this.#changed();
  }

  /** A field that was changed and changed back sends no `change`. */
  readonly #leave = ({ target }: Event): void => {
    if (this.#isTyping && (target as HTMLInputElement).value === this.#shown) this.#setTyping(false);
  };

  readonly #submit = (event: Event): void => {
    event.preventDefault();
    const { region: field, country } = event.currentTarget as HTMLFormElement;
    const { status, verdict } = this.#host.snapshot;
    // Chinese and Japanese keyboards type full-width digits. A picker's values are the host's, and stay as they are.
    const region: string = (field.options ? field.value : field.value.normalize('NFKC')).trim();
    const isNewCountry = event.target === country && country.value !== this.#shownCountry;
    // A postcode stays behind in its country. One that was refused there is likely meant for the new one.
    const isLeftBehind = region === this.#shown && !refusalOf(this.#host.snapshot);
    this.#setTyping(false);
    if (isNewCountry || region !== this.#shown) {
      this.choose({ region: isLeftBehind ? '' : region, ...(country && { country: country.value }) });
      // A listener may have put another region in its place.
      this.#shown = this.get('region')?.trim() ?? '';
    } else if (event.type === 'submit' && (status === 'idle' || verdict === 'unknown')) void this.#host.refresh();
    field.value = this.#shown;
  };
}
