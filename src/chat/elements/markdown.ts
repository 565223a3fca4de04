import { html, type TemplateResult } from 'lit';
import { markdown } from '../../markdown/elements/directive.js';
import { toOrigins } from '../../markdown/elements/links.js';

export { markdownStyles } from '../../markdown/elements/styles.js';

/** A message that is not checked, as Markdown. */
export const markdownText = (text: string, isStreaming: boolean, linkOrigins: unknown): TemplateResult =>
  html`<div class="text markdown">${markdown(text, isStreaming, toOrigins(linkOrigins))}</div>`;
