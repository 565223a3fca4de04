import { cellWords } from '../../../base/cell-view.js';
import { fieldLabel } from '../../../base/wording/format.js';
import type { Wording } from '../../../base/wording/wording.js';
import { isolate } from '../../../core/bidi.js';
import { DEFAULT_LABELS } from '../../../core/values/fields.js';
import { formatter } from '../../../core/values/intl.js';
import '../../../core/values/rare-types.js';
import type { Backing, Mark, Span, TextDelivery } from '../../rules/types.js';
import type { SpanKey } from '../../texts/checked-text.js';

/** A delivery's whole verdict, in the words of the element that has it. */
type VerdictWords = (backing: Backing) => string | undefined;

/** What the kit itself says about the spans of a message. */
export class SpanWords {
  readonly #wording: Wording<SpanKey>;
  readonly #now: number;
  readonly #verdictWords: VerdictWords;

  constructor(wording: Wording<SpanKey>, now: number, verdictWords: VerdictWords) {
    this.#wording = wording;
    this.#now = now;
    this.#verdictWords = verdictWords;
  }

  /** What stands in place of a refused stretch: what is true, or else what could not be confirmed. */
  mark({ kind, place }: Mark, spans: readonly Span[]): string {
    const { t } = this.#wording;
    const wrong = spans.filter(({ verdict, backing }) => verdict === 'contradicted' && backing);
    if (!wrong.length) return t(place === 'value' && kind === 'figure' ? 'span.value' : `span.${kind}`);
    const truths = wrong.map((span) => this.#truth(span, place === 'value' && wrong.length === 1));
    return t('span.corrected', { fact: this.#list([...new Set(truths)]) });
  }

  /** What fills a reference. */
  reference(backing: Backing): string {
    const { value, line } = this.#wordsOf(backing);
    if (backing.ranking) return this.#wording.t('span.winner', { names: this.#list(backing.ranking.names), value });
    return line ?? isolate(value);
  }

  /** Which result backs a span: "Metro, Price: $59.00", and where and when that was found. */
  source({ backing, terms }: Span): string[] {
    const { t } = this.#wording;
    const first = backing ?? terms?.[0];
    if (!first) return [];
    const values = (): string => this.#list(terms!.map((term) => this.#wordsOf(term).value));
    const origin = [this.#origin(first), first.checkedAt && this.checked(first.checkedAt)].filter(Boolean).join(' · ');
    return [backing ? this.#fact(backing) : t('span.worked', { values: values() }), origin].filter(Boolean);
  }

  /** When something was checked, with the day unless that is today. Undated history has the time 0. */
  checked(at: number): string {
    const { t, locale } = this.#wording;
    if (at <= 0) return t('span.earlier');
    const dateStyle = new Date(at).toDateString() === new Date(this.#now).toDateString() ? undefined : 'medium';
    const format = formatter(Intl.DateTimeFormat, locale, {
      dateStyle,
      timeStyle: 'short',
    } as Intl.DateTimeFormatOptions);
    return t('span.checked', { time: format.format(at) });
  }

  #list(items: readonly string[]): string {
    return formatter(Intl.ListFormat, this.#wording.locale).format(items.map(isolate));
  }

  /** A fact's field and value. A `line` says all of it, with its subject. */
  #wordsOf(backing: Backing): { label: string; value: string; line?: string } {
    const { label, cell, delivery, subject } = backing;
    if (delivery) {
      const value = this.#delivery(delivery);
      const name = [subject, delivery.place].filter(Boolean).join(', ');
      const line = this.#verdictWords(backing) ?? (name ? this.#wording.t('span.state', { name, value }) : value);
      return { label, value, line };
    }
    if (cell?.value === undefined) return { label: this.#label(backing), value: backing.value };
    // A cell's words have its terms, such as "from" or "excl. tax".
    const words = cellWords({ state: 'known', value: cell.value }, cell.field, this.#wording);
    return { label: fieldLabel(cell.field, this.#wording) || label, value: words.filter(Boolean).join(' · ') };
  }

  /** A tool's key without its unit, and in the page's language where the kit has the word. */
  #label({ label, value }: Backing): string {
    const plain = label.replace(/ (\S+)$/, (all, unit: string) =>
      value.toLowerCase().endsWith(` ${unit}`) ? '' : all,
    );
    const key = Object.keys(DEFAULT_LABELS).find((name) => DEFAULT_LABELS[name]![0] === plain);
    if (key) return this.#wording.t(`field.${key}` as SpanKey);
    return plain === 'Status' ? this.#wording.t('span.status-field') : plain;
  }

  #delivery({ covered, available, earliestDate, latestDate = earliestDate }: TextDelivery): string {
    const { t, date } = this.#wording;
    if (covered === false || available === false) return t('span.undeliverable');
    if (!earliestDate) return t('span.delivery');
    const days = [...new Set([earliestDate, latestDate!])].map((day) => date(day, { month: 'short', day: 'numeric' }));
    return t('span.estimate', { date: days.join(' – ') });
  }

  #fact(backing: Backing): string {
    const { label: field, value, line } = this.#wordsOf(backing);
    const { subject: name = '' } = backing;
    return line ?? (field ? this.#wording.t(name ? 'span.fact' : 'span.fact-alone', { name, field, value }) : value);
  }

  #truth({ kind, backing }: Span, isValueEnough: boolean): string {
    const { t, locale } = this.#wording;
    const { subject: name, ranking } = backing!;
    const { label, value, line } = this.#wordsOf(backing!);
    // Inside a sentence a label has no capital, unless it is an abbreviation or a German noun.
    const field = locale.startsWith('de') ? label : label.replace(/^\p{Lu}(?=\p{Ll})/u, (it) => it.toLowerCase());
    if (line) return line;
    if (ranking) return t(`span.${ranking.end}`, { names: this.#list(ranking.names), field, value });
    if (isValueEnough) return value;
    if (!field || kind === 'stock') return name ? t('span.state', { name, value }) : value;
    return t(name ? 'span.truth' : 'span.truth-alone', { name: name ?? '', field, value });
  }

  #origin({ entry }: Backing): string | undefined {
    const { t } = this.#wording;
    if ('role' in entry) return t(entry.role === 'system' ? 'span.standing' : 'span.said');
    if ('facts' in entry) return;
    // A host names its tools in `strings`, as for their cards.
    const key = `tool.${entry.name}` as SpanKey;
    const spelt = `${entry.name}`.replace(/(?<=[a-z])(?=[A-Z])|[_-]+/g, ' ').toLowerCase();
    return t('span.tool', { tool: t(key) === key ? spelt : t(key) });
  }
}
