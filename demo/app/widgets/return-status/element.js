import { html, Localizer, QueryElement, stateView, theme } from 'grounded-elements/authoring';
import { defineQuery } from 'grounded-elements/core';
import * as z from 'zod/mini';
import { styles } from './styles.js';
import { texts } from './texts.js';

const STAGES = ['sent', 'received', 'refunded'];

const schema = z.object({ stage: z.enum(STAGES), refundBy: z.nullish(z.iso.datetime({ offset: true })) });

const returnStatus = defineQuery({
  kind: 'return',
  calls: ({ returnId }) => (returnId ? [{ name: 'get_return', args: { returnId }, maxAge: 300_000, schema }] : []),
  derive(input, [evidence = { state: 'idle' }], now) {
    if (!evidence.value) return evidence;
    const { stage, refundBy } = evidence.value;
    if (stage === 'refunded') return { state: 'known', stage, outlook: 'done' };
    if (!refundBy) return { state: 'known', stage, outlook: 'undated' };
    // A date that has passed is no promise any more.
    const outlook = now < Date.parse(refundBy) ? 'expected' : 'overdue';
    return { state: 'known', stage, outlook, refundBy, changesAt: refundBy };
  },
});

/** How far a return has come, and when its refund is due. */
export class ReturnStatus extends QueryElement {
  static styles = [theme, styles];
  static properties = { returnId: { attribute: 'return-id' }, timeZone: { attribute: 'time-zone' } };

  #localizer = new Localizer(this, texts);

  createQuery() {
    return returnStatus({ returnId: this.returnId });
  }

  render() {
    const { wording } = this.#localizer;
    const { state, stage, outlook, refundBy } = this.snapshot;
    const heading = html`<small>${this.returnId && wording.t('return.name', { id: this.returnId })}</small>`;
    if (state !== 'known') return html`${heading} ${stateView(this.snapshot, wording, { retry: () => this.retry() })}`;

    const date = refundBy && wording.date(refundBy, { timeZone: this.timeZone });
    const stageView = (name) =>
      html`<li part="stage" aria-current=${name === stage ? 'step' : 'false'}>${wording.t(`return.${name}`)}</li>`;
    return html`${heading}
      <p part="outlook" role="status" data-outlook=${outlook}>${wording.t(`return.${outlook}`, { date })}</p>
      <ol>
        ${STAGES.map(stageView)}
      </ol>`;
  }
}

customElements.define('return-status', ReturnStatus);
