import { html, nothing } from 'lit';
import { coreTheme } from '../../../base/core-theme.js';
import { langOf } from '../../../base/dom.js';
import { GroundedElement } from '../../../base/grounded-element.js';
import { followTexts } from '../../../base/language.js';
import { type Properties, toFlag, toText } from '../../../base/properties.js';
import { fieldMessages } from '../../../base/texts/fields.js';
import { Ticker } from '../../../base/ticker.js';
import { unbrokenStyles } from '../../../base/unbroken.js';
import { isSameList, once, parseIfJson } from '../../../core/data.js';
import { type OnUse, onUse } from '../../../core/on-use.js';
import { markdownStyles } from '../../../markdown/elements/styles.js';
import { blocksView, toOrigins } from '../../../markdown/elements/views.js';
import { MarkdownStream } from '../../../markdown/rules/stream.js';
import { KIT_CODE, partsFor } from '../../rules/parts.js';
import type { Backing, CheckedText as Checked, CheckerOptions, TextEvidence, TextSubject } from '../../rules/types.js';
import { textMessages } from '../../texts/checked-text.js';
import { codeTexts } from '../../texts/codes.js';
import { copyEvidence, MessageCheck } from './message-check.js';
import type { SourceNote } from './source-note.js';
import type { Sources } from './sources.js';
import { styles } from './styles.js';
import { keepOneTabStop, marksOfChoice, onSpanKey, passageView, type Setting } from './views.js';
import { cellsCode, checkedWords, type Words } from '../../wording/words.js';

const noteCode = onUse(() => import('./source-note.js'));
/** The code that reads tables and delivery checks, for which a chat has no use. */
export const sourcesCode = onUse(() => import('./sources.js'));

/** The code that checks a text and words its marks, beyond what every text needs. */
export function codeFor(...inputs: Parameters<typeof partsFor>): OnUse[] {
  const parts = partsFor(...inputs);
  return parts.includes(KIT_CODE) ? [...parts, cellsCode] : parts;
}

/** What a chat tells the `<checked-text>` of one of its messages. Each entry stays the same object until it changes. */
export interface ChatMessage {
  readonly evidence: readonly TextEvidence[];
  /** Its later results, and the settings of the chat's widgets, so that both agree on units, ages and days. */
  readonly settings: CheckerOptions;
  /** When it began. A result that was out of date by then backs nothing in it. */
  readonly saidAt: number;
  /** It broke off before its end. */
  readonly isCut?: boolean;
  /** The text shows as it was written. */
  readonly isReport: boolean;
  /** It is a question with buttons for its answers. */
  readonly isChoice?: boolean;
  now(): number;
  /** Takes the reader to a fact, if a widget shows it. */
  reveal(backing: Backing): boolean;
  /** Set once the message is finished. It is called after each check, with nothing where the text was too long. */
  readonly report?: (checked?: Checked) => void;
}

/** A chat's evidence is long, and is not looked through again for each token. */
const codeOfChat = /* @__PURE__ */ once(({ evidence, settings }: ChatMessage) => codeFor('', evidence, settings));

/**
 * Shows a model's Markdown as it streams. Each figure, ranking, stock status, delivery date and order status in it is
 * checked against the evidence. A clause with one that has no support gives way to a mark. Other words are not checked.
 *
 * @tag checked-text
 *
 * @csspart text - The message.
 * @csspart span - A supported span, a reference or a mark, with `data-verdict` and `data-kind`.
 * @csspart mark - What stands in place of a clause or cell with no support.
 * @csspart source - The note that says which result backs a span or a correction.
 * @csspart link - A link to this origin, or to one in `link-origins`.
 * @csspart table - A table.
 * @csspart table-heading - A cell of its header.
 * @csspart table-cell - Any other cell.
 * @csspart list - A list.
 * @csspart code - Code. A block of it is a `code-block` too.
 */
export class CheckedText extends GroundedElement {
  static override styles = [coreTheme, markdownStyles, unbrokenStyles, styles];

  static override properties: Properties = {
    // Blank text is kept as it is, as a stream adds to it.
    text: { read: (value) => value?.toString() },
    streaming: { read: toFlag },
    strict: { read: toFlag },
    evidence: {},
    for: { read: toText },
    targets: { attribute: false },
    subjects: {},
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
  /** The origins, beside the page's own, to which a link may lead. It may also list whole `mailto:` and `tel:` addresses. */
  declare linkOrigins: string | readonly string[] | null | undefined;
  /** @internal */
  declare chatMessage: ChatMessage | undefined;

  readonly #texts = followTexts<string>(this, textMessages, fieldMessages, codeTexts);
  readonly #check = new MessageCheck();
  readonly #markdown = new MarkdownStream();
  /** A copy of `evidence` and `subjects`. */
  #given: readonly TextEvidence[] = [];
  #isCopied = false;
  #note?: SourceNote;
  /** The span whose note is to open or close, once the code for that has come. */
  #pressed?: HTMLElement;
  #sources?: Sources;
  #version: readonly unknown[] = [];

  constructor() {
    super();
    this.streaming = this.strict = false;
    // It draws again when a verdict's time has come, or a target's evidence has expired.
    new Ticker(this, () => {
      const { validUntil = Infinity } = this.#check.checked ?? {};
      if (this.#now >= validUntil) return this.#now;
      const canExpire = validUntil < Infinity || this.#sources?.targets.some(({ snapshot }) => snapshot?.validUntil);
      return canExpire ? (this.#sources?.subjects ?? validUntil) : undefined;
    });
  }

  /** @internal */
  get shownText(): string {
    return this.renderRoot.querySelector<HTMLElement>('[part=text]')?.innerText.trim() ?? '';
  }

  get #now(): number {
    return (this.chatMessage ?? this.#sources?.targets[0])?.now?.() ?? Date.now();
  }

  get #evidence(): TextEvidence[] {
    if (!this.#isCopied) this.#given = copyEvidence([this.evidence, this.subjects], this.#given);
    this.#isCopied = true;
    return [...(this.#sources?.subjects ?? []), ...this.#given];
  }

  /**
   * Lit calls this on every assignment. A list that was changed in place counts as new when it is set again.
   * @internal
   */
  override requestUpdate(name?: PropertyKey): void {
    if (name === 'evidence' || name === 'subjects') this.#isCopied = false;
    super.requestUpdate();
  }

  protected override needs(): (OnUse | false)[] {
    const hasTargets = !!(this.for || this.targets);
    if (hasTargets && sourcesCode.module) this.#sources ??= new sourcesCode.module.Sources(this);
    const options = { ...this.chatMessage?.settings, locale: langOf(this), strict: this.strict };
    const ofChat = this.chatMessage ? codeOfChat(this.chatMessage) : [];
    return [hasTargets && sourcesCode, ...ofChat, ...codeFor(this.text ?? '', this.#evidence, options)];
  }

  protected override willUpdate(): void {
    const code = this.#pressed && this.use(noteCode);
    if (!code) return;
    (this.#note ??= new code.SourceNote(this)).toggle(this.#pressed!);
    this.#pressed = undefined;
  }

  protected override render(): unknown {
    const { wording } = this.#texts;
    const { chatMessage: chat, streaming, strict } = this;
    const [text, now, { locale }] = [this.text ?? '', this.#now, wording];
    const options = { now, streaming, strict, earlier: !!chat, saidAt: chat?.saidAt, isCut: chat?.isCut };
    // A later result counts once the code that reads it has come. To wait for that would blank every earlier message.
    const later = chat?.settings.later?.filter((one) => codeFor('', [one], chat.settings).every((it) => this.use(it)));
    this.#check.update(
      text,
      this.#evidence.concat(chat?.evidence ?? []),
      { locale, ...chat?.settings, later },
      options,
    );
    const { checked } = this.#check;
    if (checked?.wants) this.use(checked.wants);
    const words: Words = { ...wording, now, strings: parseIfJson(this.strings), sources: this.#sources };
    const asOf = chat?.isReport ? undefined : checked?.asOf;
    return html`${asOf === undefined ? nothing : html`<small part="earlier">${checkedWords(asOf, words)}</small>`}
      <div part="text" class="markdown" aria-busy=${streaming || !!checked?.wants} @keydown=${onSpanKey}>
        ${this.#messageView(text, words)}
      </div>
      <div role="status">${this.#note?.view()}</div>`;
  }

  protected override updated(): void {
    keepOneTabStop(this.renderRoot);
    if (!this.#check.checked?.wants) this.chatMessage?.report?.(this.#check.checked);
  }

  #messageView(text: string, words: Words): unknown {
    const { checked, revision } = this.#check;
    const { isReport, isChoice, isCut, saidAt } = this.chatMessage ?? {};
    if (!checked && isReport) return html`<p dir="auto">${text}</p>`;
    if (!checked) return html`<small data-reason="too-large">${words.t('span.too-large')}</small>`;
    const setting: Setting = {
      spans: isReport ? checked.spans.filter(({ kind }) => kind === 'reference') : checked.spans,
      marks: isReport ? [] : isChoice ? marksOfChoice(checked) : checked.marks,
      words,
      origins: toOrigins(this.linkOrigins),
      removed: words.t('link.removed'),
      isWaiting: !!this.#sources?.targets.some(({ snapshot }) => snapshot?.status === 'loading'),
      hasAged: (mark) => saidAt !== undefined && !this.streaming && this.#check.heldAt(saidAt, mark),
      // It leads to the cell of a span's fact. Where no element shows that, a note says what it is.
      press: ([first, second], button) => {
        if (!second && first?.backing && (this.chatMessage ?? this.#sources)?.reveal(first.backing)) return;
        this.#pressed = button;
        this.requestUpdate();
      },
    };
    const version = [revision, words.t, isReport, this.streaming, setting.isWaiting, setting.origins];
    if (!isSameList(version, this.#version)) this.#version = version;
    const shown = isReport ? text : text.slice(0, checked.length);
    const blocks = this.#markdown.read(shown, this.streaming || (isCut && !isReport));
    return blocksView(blocks, { version: this.#version, paint: (runs) => passageView(runs, setting) });
  }
}
