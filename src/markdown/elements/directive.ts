import { Directive, directive } from 'lit/directive.js';
import { MAX_ANSWER_CHARS } from '../../core/limits.js';
import { MarkdownStream } from '../rules/stream.js';
import { blocksView, runsView } from './views.js';

class MarkdownDirective extends Directive {
  readonly #stream = new MarkdownStream();

  render(text: string, streaming = false, origins?: string): unknown {
    if (text.length > MAX_ANSWER_CHARS) return text;
    const blocks = this.#stream.read(text, streaming);
    return blocksView(blocks, { version: origins, paint: (passage) => runsView(passage, origins) });
  }
}

/** Draws Markdown that may still grow, with nothing checked. A text past the limit is drawn as it is written. */
export const markdown = directive(MarkdownDirective);
