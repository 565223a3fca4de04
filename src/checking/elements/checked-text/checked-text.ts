import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { MessageChecker } from '../../rules/spans/message.js';
import type { TextSubject } from '../../rules/text/types.js';
import { textMessages } from '../../texts/checked-text.js';
import { toOrigins } from '../../../markdown/elements/links.js';
import { markdownStyles } from '../../../markdown/elements/styles.js';
import { blocksView } from '../../../markdown/elements/views.js';
import { GroundedElement } from '../../../base/grounded-element.js';
import { Localizer } from '../../../base/localizer.js';
import { type Properties, toFlag, toText } from '../../../base/properties.js';
import { TargetController } from '../../../base/target.js';
import { theme } from '../../../base/theme.js';
import { Ticker } from '../../../base/ticker.js';
import { type Source, sourcesOf, SubjectList } from './sources.js';
import { styles } from './styles.js';
import { passageView } from './views.js';

/**
 * Shows a model's Markdown as it streams. Each figure, ranking, stock status and delivery date in it is checked against
 * the evidence, and one that has no support is replaced by a mark. The words around them are not checked.
 *
 * @tag checked-text
 *
 * @csspart text - The message.
 * @csspart span - A checked span or a reference, with `data-verdict` and `data-kind`.
 * @csspart mark - A span that stands in place of words with no support.
 * @csspart link - A link to this origin, or to one in `link-origins`.
 */
export class CheckedText extends GroundedElement {
  static override styles = [theme, markdownStyles, styles];

  static override properties: Properties = {
    // Blank text is kept as it is, as a stream adds to it.
    text: { read: (value) => value?.toString() },
    streaming: { read: toFlag },
    strict: { read: toFlag },
    for: { read: toText },
    targets: { attribute: false },
    subjects: {},
    linkOrigins: { attribute: 'link-origins', read: toOrigins },
  };

  /** Markdown, of at most 20,000 characters. Nothing in it is trusted. */
  declare text: string | null | undefined;
  /** The text may still grow, so each span waits for the end of its sentence. */
  declare streaming: boolean;
  /** Shows only the sentences that `checkText` supports. */
  declare strict: boolean;
  /** The ids of the `<compare-table>` and `<delivery-check>` elements that hold the evidence, parted by spaces. */
  declare for: string | null | undefined;
  /** Those elements themselves. They win over `for`. */
  declare targets: readonly (Element | null | undefined)[] | null | undefined;
  /** More evidence, as `checkSpans` takes it. It counts until it is replaced. The attribute is JSON. */
  declare subjects: readonly TextSubject[] | string | null | undefined;
  /** The origins, beside the page's own, to which a link may lead. */
  declare linkOrigins: string | readonly string[] | null | undefined;

  readonly #localizer = new Localizer(this, textMessages());
  readonly #targets = new TargetController(this, () => this.targets ?? this.for?.split(/[\s,]+/));
  readonly #list = new SubjectList();
  readonly #checker = new MessageChecker();

  constructor() {
    super();
    this.streaming = this.strict = false;
    new Ticker(this, () => {
      const timed = this.#sources.filter(({ snapshot }) => snapshot.validUntil);
      return timed.length ? `${timed.map(({ hasExpired }) => hasExpired)}` : undefined;
    });
  }

  get #sources(): Source[] {
    return sourcesOf(this.#targets.elements);
  }

  protected override propertySet(): void {
    this.requestUpdate();
  }

  protected override render(): unknown {
    return html`<div part="text" class="markdown" aria-busy=${this.streaming}>${this.#messageView()}</div>`;
  }

  #messageView(): unknown {
    const { text, streaming, strict } = this;
    const { wording } = this.#localizer;
    const sources = this.#sources;
    const list = this.#list;
    list.update(sources, this.subjects);
    const message = this.#checker.check(text ?? '', list.subjects, { locale: wording.locale, streaming, strict });
    if (!message) return html`<p class="notice" data-reason="too-large">${wording.t('span.too-large')}</p>`;

    const { blocks, passages, evidence } = message;
    const isLoading = sources.some(({ snapshot }) => snapshot.status === 'loading');
    const setting = { evidence, list, wording, isLoading, origins: toOrigins(this.linkOrigins) };
    return blocksView(blocks, (passage) => {
      const checked = passages.get(passage)!;
      return guard([checked, ...Object.values(setting)], () => passageView(passage, checked, setting));
    });
  }
}
