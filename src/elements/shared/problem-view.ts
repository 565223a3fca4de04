import { html, type TemplateResult } from 'lit';
import type { Problem } from '../../core/query/types.js';
import type { Wording } from '../../locales/wording.js';

/** Says that an element's inputs could not be used: what it means for the reader, why, and the raw cause. */
export const problemView = (title: string, { reason, message }: Problem, { t }: Wording): TemplateResult =>
  html`<p class="notice" part="status unknown" role="alert" data-state="unknown" data-reason=${reason}>
    ${title} · ${t(`reason.${reason}`)} <small lang="en" dir="ltr">${message}</small>
  </p>`;
