import { html } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import { MAX_ANSWER_CHARS } from '../../core/limits.js';
import { blocksView, runsView, toOrigins } from '../../markdown/elements/views.js';
import { MarkdownStream } from '../../markdown/rules/stream.js';
import { plainText } from './views.js';

export { markdownStyles } from '../../markdown/elements/styles.js';

class MarkdownText extends Directive {
  readonly #stream = new MarkdownStream();

  render(text: string, isStreaming: boolean, linkOrigins?: unknown, removed?: string): unknown {
    if (text.length > MAX_ANSWER_CHARS) return plainText(text);
    const [blocks, links] = [this.#stream.read(text, isStreaming), { origins: toOrigins(linkOrigins), removed }];
    const view = blocksView(blocks, { version: JSON.stringify(links), paint: (runs) => runsView(runs, links) });
    return html`<div class="text markdown">${view}</div>`;
  }
}

/** A message that is not checked, as Markdown that may still grow. A text past the limit shows as it is written. */
export const markdownText = directive(MarkdownText);
