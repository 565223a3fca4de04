import { html, nothing, type TemplateResult } from 'lit';
import type { Problem } from '../core/query/types.js';
import type { Reason, State } from '../core/states.js';
import type { ValueWording } from '../core/values/field.js';

/** Anything that has a state, such as a snapshot or a piece of evidence. */
export interface Stated {
  readonly state?: State;
  readonly reason?: Reason;
  /** Why there is no result. It outranks `state`. For refused inputs, its raw message is there for the developer, folded away. */
  readonly problem?: Problem;
}

export interface StateViewOptions {
  /** Stands in for the state's own word, as "No free slots" does for "None". The reason still follows it. */
  readonly title?: string;
  /** A second line: what the state means for the reader. */
  readonly note?: string;
  /** What "Ask again" does. The button shows only where asking again can help. */
  readonly retry?: () => void;
}

/** The same question would get the same answer. */
const LASTING: readonly (Reason | undefined)[] = ['invalid-arguments', 'missing', 'no-client', 'too-large'];

/** Why inputs were refused, folded away, as it means nothing to a shopper. */
export const developerNote = (message: string, part?: string): TemplateResult =>
  html`<details lang="en" dir="ltr">
    <summary>For developers</summary>
    <small part=${part ?? nothing}>${message}</small>
  </details>`;

/** A state and its reason in words, as `[part~=status]` with `data-state` and `data-reason`. `noticeTheme` styles it. */
export function stateView(stated: Stated, { t }: ValueWording, options: StateViewOptions = {}): TemplateResult {
  const { problem } = stated;
  const state = problem ? 'unknown' : (stated.state ?? 'idle');
  const { reason } = problem ?? stated;
  const { title = t(`state.${state}`), note, retry } = options;
  const refusal = reason !== 'failed' && problem?.message;
  const mayRetry = retry && state === 'unknown' && !problem && !LASTING.includes(reason);
  return html`<div
    class="notice"
    part="status ${state}"
    role=${problem ? 'alert' : 'status'}
    tabindex="-1"
    data-state=${state}
    data-reason=${reason ?? nothing}
  >
    <b>${reason ? `${title} · ${t(`reason.${reason}`)}` : title}</b>
    ${refusal ? developerNote(refusal) : note && html`<small>${note}</small>`}
    ${mayRetry ? html`<button class="button" part="retry" @click=${() => retry()}>${t('retry')}</button>` : nothing}
  </div>`;
}
