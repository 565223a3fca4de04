import { html, nothing, type PropertyValues } from 'lit';
import { langOf } from '../../../base/dom.js';
import { GroundedElement } from '../../../base/grounded-element.js';
import { Localizer } from '../../../base/localizer.js';
import { type Properties, toFlag, toText } from '../../../base/properties.js';
import { TargetController } from '../../../base/target.js';
import { theme } from '../../../base/theme.js';
import { unbrokenStyles } from '../../../base/unbroken.js';
import { Ticker } from '../../../base/ticker.js';
import { isSameList } from '../../../core/data.js';
import type { OnUse } from '../../../core/on-use.js';
import { toOrigins } from '../../../markdown/elements/links.js';
import { markdownStyles } from '../../../markdown/elements/styles.js';
import { blocksView } from '../../../markdown/elements/views.js';
import { MarkdownStream } from '../../../markdown/rules/stream.js';
import type { Language } from '../../rules/languages/language.js';
import type { CheckedText as Checked, Span, TextEvidence, TextSubject } from '../../rules/types.js';
import { textMessages } from '../../texts/checked-text.js';
import type { ChatMessage } from './chat-message.js';
import { GivenEvidence } from './evidence.js';
import { languagesFor } from '../languages.js';
import { MessageCheck } from './message-check.js';
import { sourcesCode } from './parts.js';
import { SourceNote } from './source-note.js';
import type { Sources } from './sources.js';
import { styles } from './styles.js';
import { passageView, type Setting } from './views.js';
import { SpanWords } from './words.js';

const NONE: readonly never[] = [];

/** A list that was changed in place counts as new when it is set again. */
const list = { hasChanged: () => true };

/**
 * Shows a model's Markdown as it streams. Each figure, ranking, stock status, delivery date and order status in it is
 * checked against the evidence. A clause with one that has no support gives way to a mark. Other words are not checked.
 *
 * @tag checked-text
 *
 * @csspart text - The message.
 * @csspart span - A supported span, a reference or a mark, with `data-verdict` and `data-kind`.
 * @csspart mark - What stands in place of a clause or cell with no support.
 * @csspart source - The note that says which result backs a span.
 * @csspart link - A link to this origin, or to one in `link-origins`.
 * @csspart table - A table.
 * @csspart table-heading - A cell of its header.
 * @csspart table-cell - Any other cell.
 * @csspart list - A list.
 * @csspart code - Code. A block of it is a `code-block` too.
 */
export class CheckedText extends GroundedElement {
  static override styles = [theme, markdownStyles, unbrokenStyles, styles];

  static override properties: Properties = {
    // Blank text is kept as it is, as a stream adds to it.
    text: { read: (value) => value?.toString() },
    streaming: { read: toFlag },
    strict: { read: toFlag },
    evidence: list,
    for: { read: toText },
    targets: { attribute: false },
    subjects: list,
    linkOrigins: { attribute: 'link-origins', read: toOrigins },
    chatMessage: { attribute: false },
  };

  /** Markdown, of at most 20,000 characters. Nothing in it is trusted. */
  declare text: string | null | undefined;
  /** The text may still grow, so each span waits for the end of its sentence. */
  declare streaming: boolean;
  /** Shows only the sentences that `checkText` supports. */
  declare strict: boolean;
  /** Tools' results, what was said, and standing facts, as `checkSpans` takes them. The attribute is JSON. */
  declare evidence: readonly TextEvidence[] | string | null | undefined;
  /** The ids of `<compare-table>` and `<delivery-check>` elements that hold more evidence, parted by spaces. */
  declare for: string | null | undefined;
  /** Those elements themselves. They win over `for`. */
  declare targets: readonly (Element | null | undefined)[] | null | undefined;
  /** Subjects with their facts, which count beside `evidence`. The attribute is JSON. */
  declare subjects: readonly TextSubject[] | string | null | undefined;
  /** The origins, beside the page's own, to which a link may lead. */
  declare linkOrigins: string | readonly string[] | null | undefined;
  /** @internal */
  declare chatMessage: ChatMessage | undefined;

  readonly #localizer = new Localizer(this, textMessages);
  readonly #targets = new TargetController(this, () => this.targets ?? this.for?.split(/[\s,]+/));
  readonly #note = new SourceNote(this);
  readonly #given = new GivenEvidence();
  readonly #check = new MessageCheck();
  readonly #markdown = new MarkdownStream();
  #sources?: Sources;
  #languages: OnUse<Language>[] = [];
  #version: readonly unknown[] = [];

  constructor() {
    super();
    this.streaming = this.strict = false;
    new Ticker(this, () => {
      const { validUntil = Infinity } = this.#check.checked ?? {};
      const expiry = this.#sources?.expiryOf(this.#targets.elements);
      return expiry || validUntil < Infinity ? `${expiry} ${this.#now >= validUntil}` : undefined;
    });
  }

  /** @internal */
  get shownText(): string {
    return this.renderRoot.querySelector<HTMLElement>('[part=text]')?.innerText.trim() ?? '';
  }

  get #now(): number {
    return (this.chatMessage ?? this.#targets.element)?.now?.() ?? Date.now();
  }

  protected override propertySet(): void {
    this.requestUpdate();
  }

  protected override needs(): (OnUse | false)[] {
    this.#languages = languagesFor(langOf(this), this.text ?? '');
    return [!!(this.for || this.targets) && sourcesCode, ...this.#languages];
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('evidence') || changed.has('subjects')) this.#given.update(this.evidence, this.subjects);
    if (sourcesCode.module) this.#sources ??= new sourcesCode.module.Sources();
  }

  protected override render(): unknown {
    const { wording } = this.#localizer;
    const { chatMessage: chat, streaming, strict } = this;
    const text = this.text ?? '';
    const now = this.#now;
    this.#sources?.update(this.#targets.elements);
    this.#check.update(
      text,
      [this.#sources?.subjects ?? NONE, this.#given.entries, chat?.evidence ?? NONE],
      {
        locale: wording.locale,
        languages: this.#languages.map(({ module }) => module!),
        later: chat?.later,
        ...chat?.settings,
      },
      { now, streaming, strict, earlier: !!chat, saidAt: chat?.saidAt },
    );
    const { checked } = this.#check;
    const words = new SpanWords(wording, now, (backing) =>
      this.#sources?.verdictWords(backing, wording.locale, this.strings),
    );
    const asOf = chat?.isReport ? undefined : checked?.asOf;
    return html`${asOf === undefined ? nothing : html`<small part="earlier">${words.checked(asOf)}</small>`}
      <div part="text" class="markdown" aria-busy=${streaming}>
        ${checked ? this.#messageView(text, checked, words) : this.#tooLongView(text)}
      </div>
      ${this.#note.view()}`;
  }

  protected override updated(): void {
    this.chatMessage?.report?.(this.#check.checked);
  }

  #tooLongView(text: string): unknown {
    return this.chatMessage?.isReport
      ? html`<p dir="auto">${text}</p>`
      : html`<p class="notice" data-reason="too-large">${this.#localizer.wording.t('span.too-large')}</p>`;
  }

  #messageView(text: string, checked: Checked, words: SpanWords): unknown {
    const { wording } = this.#localizer;
    const isReport = this.chatMessage?.isReport;
    const isLoading = this.#targets.elements.some(({ snapshot }) => snapshot?.status === 'loading');
    const setting: Setting = {
      checked: isReport ? { spans: checked.spans.filter(({ kind }) => kind === 'reference'), marks: [] } : checked,
      words,
      origins: toOrigins(this.linkOrigins),
      waiting: isLoading ? wording.t('span.checking') : undefined,
      press: this.#press,
    };
    const version = [this.#check.revision, wording, isReport, isLoading, setting.origins];
    if (!isSameList(version, this.#version)) this.#version = version;
    const blocks = this.#markdown.read(isReport ? text : text.slice(0, checked.length), this.streaming);
    return blocksView(blocks, { version: this.#version, paint: (passage) => passageView(passage, setting) });
  }

  /** Leads to the cell of a span's fact. Where no element shows that, a note says what it is. */
  readonly #press = ({ backing }: Span, button: HTMLElement): void => {
    if (!backing || !(this.chatMessage ?? this.#sources)?.reveal(backing)) this.#note.toggle(button);
  };
}
