import { css, html, nothing, type TemplateResult } from 'lit';
import { isolate } from '../../core/bidi.js';
import { isData, parseIfJson, quote } from '../../core/data.js';
import type { Call } from '../../core/tools/types.js';
import { formatNumber } from '../../core/values/intl.js';
import { coreTheme } from '../core-theme.js';
import { GroundedElement } from '../grounded-element.js';
import { Localizer } from '../localizer.js';
import { noticeTheme } from '../notice-theme.js';
import { type Properties, toText } from '../properties.js';
import { stateView } from '../state-view.js';
import { TargetController } from '../target.js';
import { type ActivityKey, activityMessages } from '../texts/tool-activity.js';
import type { Wording } from '../wording/wording.js';

const styles = css`
  ol {
    margin: 0;
    padding: 0;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
    font-size: 0.875em;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.15em 1em;
    padding: 0.65em 1.1em;
  }
  li + li {
    border-top: 1px solid var(--_line);
  }
  li > small {
    width: 100%;
    font-size: 0.875em;
  }
  .request {
    font-family: ui-monospace, monospace;
    font-size: 0.9375em;
  }
  .outcome {
    color: var(--_muted);
    font-weight: 600;
  }
  .outcome small {
    display: inline;
    margin-inline-start: 0.4em;
  }
  [data-state='known'] .outcome {
    color: var(--_good);
  }
  [data-state='unknown'] .outcome {
    color: var(--_warn);
  }
  [data-state='blocked'] .outcome {
    color: var(--_bad);
  }
`;

const STATE_WORDS = {
  idle: 'state.idle',
  loading: 'activity.running',
  known: 'activity.succeeded',
  zero: 'activity.succeeded',
  'not-applicable': 'activity.succeeded',
  unknown: 'activity.failed',
  blocked: 'state.blocked',
} as const;

function callView(call: Call, { t, locale }: Wording<ActivityKey>): TemplateResult {
  const { name, args, state, reason, message, sourceId, durationMs } = call;
  const argsText = Object.entries(args ?? {}).map(([key, value]) => `${isolate(key)}: ${quote(value)}`);
  const duration = durationMs === undefined ? '' : t('activity.duration', { ms: formatNumber(durationMs, locale) });
  return html`<li part="call ${state}" data-tool=${name} data-state=${state} data-reason=${reason ?? nothing}>
    <p class="request" dir="ltr"><b>${isolate(`${name ?? ''}`)}</b> ${argsText.join(', ')}</p>
    <p class="outcome">
      ${t(STATE_WORDS[state] ?? 'state.unknown')}${reason && ` · ${t(`reason.${reason}`)}`}
      <small>${duration}</small>
    </p>
    ${message ? html`<small part="message" dir="auto">${message}</small>` : nothing}
    ${sourceId && state === 'known' ? html`<small part="source">${sourceId}</small>` : nothing}
  </li>`;
}

/**
 * A trace of tool calls: whether each succeeded, failed or was blocked, why, and how long it took.
 * It shows raw error messages and arguments, so it is meant for developers and staff.
 *
 * @tag tool-activity
 *
 * @csspart call - One call, with `data-tool`, `data-state` and `data-reason`. Its state is a part name too.
 * @csspart message - The raw cause of a failure, or of fields that were unreadable.
 * @csspart source - The call's source id.
 * @csspart status - Stands in for the list while there are no calls.
 */
export class ToolActivity extends GroundedElement {
  static override styles = [coreTheme, noticeTheme, styles];

  static override properties: Properties = {
    calls: { read: (value) => parseIfJson(value) ?? undefined },
    for: { read: toText },
  };

  /** The calls to show. They win over `for`. */
  declare calls: readonly Call[] | null | undefined;
  /** The id of the element whose calls to follow. */
  declare for: string | null | undefined;

  readonly #localizer = new Localizer(this, activityMessages);
  readonly #target = new TargetController(this, () => this.for);

  protected override render(): unknown {
    const { wording } = this.#localizer;
    const given = this.calls ?? this.#target.snapshot?.calls;
    const calls: Call[] = Array.isArray(given) ? (given as Call[]).filter((call) => isData(call)) : [];
    if (!calls.length) return stateView({ state: 'idle' }, wording, { title: wording.t('activity.empty') });
    return html`<ol aria-label=${wording.t('activity.label')}>
      ${calls.map((call) => callView(call, wording))}
    </ol>`;
  }
}
