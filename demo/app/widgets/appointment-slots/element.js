import { html, Localizer, nothing, QueryElement, stateView, theme } from 'grounded-elements/authoring';
import { defineQuery } from 'grounded-elements/core';
import * as z from 'zod/mini';
import { styles } from './styles.js';
import { texts } from './texts.js';

const instant = z.iso.datetime({ offset: true });
const schema = z.object({ slots: z.array(z.object({ startsAt: instant, free: z.boolean() })) });

const freeSlots = defineQuery({
  kind: 'appointment-slots',
  calls: ({ serviceId }) => (serviceId ? [{ name: 'get_slots', args: { serviceId }, maxAge: 120_000, schema }] : []),
  derive(input, [evidence = { state: 'idle' }], now) {
    if (!evidence.value) return evidence;
    const free = evidence.value.slots.filter((slot) => slot.free).map((slot) => Date.parse(slot.startsAt));
    const starts = [...new Set(free)].filter((start) => start > now).sort((a, b) => a - b);
    // A slot lapses at its start.
    return { state: starts.length ? 'known' : 'zero', starts, changesAt: starts[0] };
  },
});

/** The free slots of a service. Choosing one sets `value` to its start, and emits `change`. */
export class AppointmentSlots extends QueryElement {
  static styles = [theme, styles];
  static properties = { serviceId: { attribute: 'service-id' }, timeZone: { attribute: 'time-zone' }, value: {} };

  #localizer = new Localizer(this, texts);

  createQuery() {
    return freeSlots({ serviceId: this.serviceId });
  }

  render() {
    const { wording } = this.#localizer;
    const { state, starts = [] } = this.snapshot;
    const title = state === 'zero' ? wording.t('slots.none') : undefined;
    const note = state === 'unknown' ? wording.t('slots.unknown') : undefined;
    const days = [...new Set(starts.map((start) => this.#day(start)))];
    return html`${days.map((day) => this.#dayView(day, starts))}
      ${state === 'known' ? nothing : stateView(this.snapshot, wording, { title, note, retry: () => this.retry() })}
      <p part="choice" role="status">${this.#choiceWords()}</p>`;
  }

  #dayView(day, starts) {
    const slotView = (start) =>
      html`<button part="slot" aria-pressed=${start === Date.parse(this.value)} @click=${() => this.#choose(start)}>
        ${this.#time(start)}
      </button>`;
    return html`<fieldset part="day">
      <legend>${day}</legend>
      ${starts.filter((start) => this.#day(start) === day).map(slotView)}
    </fieldset>`;
  }

  /** The choice stays on the page, also when it can no longer be had. */
  #choiceWords() {
    const start = Date.parse(this.value);
    if (!start) return '';
    const { starts } = this.snapshot;
    const key = !starts ? 'slots.unconfirmed' : starts.includes(start) ? 'slots.chosen' : 'slots.gone';
    return this.#localizer.wording.t(key, { day: this.#day(start), time: this.#time(start) });
  }

  #choose(start) {
    this.value = new Date(start).toISOString();
    this.dispatchEvent(new Event('change', { bubbles: true }));
  }

  #day(start) {
    const { timeZone } = this;
    return this.#localizer.wording.date(start, { timeZone, weekday: 'short', month: 'short', day: 'numeric' });
  }

  #time(start) {
    return this.#localizer.wording.time(start, { timeZone: this.timeZone });
  }
}

customElements.define('appointment-slots', AppointmentSlots);
