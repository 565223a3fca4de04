import { html } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import { MAX_ANSWER_CHARS } from '../../core/limits.js';
import { blocksView, type Painter, runsView, toOrigins } from '../../markdown/elements/views.js';
import { MarkdownStream } from '../../markdown/rules/stream.js';

export { markdownStyles } from '../../markdown/elements/styles.js';

class MarkdownText extends Directive {
  readonly #stream = new MarkdownStream();

  render(text: string, isStreaming: boolean, linkOrigins?: unknown, removed?: string): unknown {
    const origins = toOrigins(linkOrigins);
    const painter: Painter = {
      version: `${origins} ${removed}`,
      paint: (runs) => runsView(runs, { origins, removed }),
    };
    const view = text.length > MAX_ANSWER_CHARS ? text : blocksView(this.#stream.read(text, isStreaming), painter);
    return html`<div class="text markdown">${view}</div>`;
  }
}

/** A message that is not checked, as Markdown that may still grow. A text past the limit shows as it is written. */
export const markdownText = directive(MarkdownText);
