import { html, nothing, type TemplateResult } from 'lit';
import type { ListPage } from '../rules/browser.js';
import type { Words } from './words.js';

type Turn = (number: number) => void;

function numberField({ number, count }: ListPage, turn: Turn, { t }: Words): TemplateResult {
  const jump = ({ target }: { target: HTMLInputElement }): void => {
    const wanted = Math.trunc(target.valueAsNumber);
    target.valueAsNumber = number;
    if (!Number.isNaN(wanted)) turn(wanted);
  };
  return html`<input
      part="page"
      type="number"
      min="1"
      max=${count!}
      aria-label=${t('records.page')}
      .value=${String(number)}
      @change=${jump}
    />
    / ${count}`;
}

const rangeView = ({ rows, offset }: ListPage, { t, number }: Words): TemplateResult =>
  html`<span part="range">
    ${rows.length ? t('records.range', { first: number(offset + 1), last: number(offset + rows.length) }) : nothing}
  </span>`;

/** The buttons at either end are only marked as disabled, so that they keep the keyboard's place. */
export function pagerView(page: ListPage, turn: Turn, wording: Words): TemplateResult {
  const { number, count, hasNext } = page;
  const button = (name: 'previous' | 'next', target: number, isEnabled: boolean): TemplateResult =>
    html`<button class="button" part=${name} aria-disabled=${!isEnabled} @click=${() => isEnabled && turn(target)}>
      ${wording.t(`records.${name}`)}
    </button>`;
  return html`<div part="pager">
    ${count ? nothing : rangeView(page, wording)} ${button('previous', number - 1, number > 1)}
    ${count ? numberField(page, turn, wording) : nothing} ${button('next', number + 1, hasNext)}
  </div>`;
}
