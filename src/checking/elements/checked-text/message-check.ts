import { dig, isSameList, once, parseIfJson } from '../../../core/data.js';
import { Checker, type CheckOptions } from '../../rules/checker.js';
import type { CheckedText, CheckerOptions, Mark, Span, TextEvidence } from '../../rules/types.js';
import { overlapping } from '../../wording/words.js';

/** With `isCut`, the text broke off before its end. */
type MessageOptions = CheckOptions & { readonly isCut?: boolean };

const startsWith = (list: readonly unknown[], start: readonly unknown[]): boolean =>
  start.every((item, index) => item === list[index]);

/** What has no JSON form backs nothing. */
function toJson(value: unknown): string {
  try {
    return JSON.stringify(value) ?? 'null';
  } catch {
    return 'null';
  }
}

/** Copies some lists, each of which may be JSON text or one entry. An entry that is in `known` stays the same object. */
export function copyEvidence(lists: readonly unknown[], known: readonly TextEvidence[]): TextEvidence[] {
  const byJson = new Map(known.map((entry) => [toJson(entry), entry]));
  const texts = lists.flatMap((list) => parseIfJson(list) ?? []).map(toJson);
  return texts.flatMap((json) => byJson.get(json) ?? (json[0] === '{' ? (JSON.parse(json) as TextEvidence) : []));
}

const jsonOf = /* @__PURE__ */ once((entry: TextEvidence) => {
  const call = toJson([dig(entry, 'name'), dig(entry, 'args')]);
  return { call, whole: call + toJson(dig(entry, 'result')) };
});

/** Whether a later result says something new of a call or a thing that backs a span. Any may upset a ranking. */
function bearsOn({ kind, backing, terms }: Span, later: TextEvidence): boolean {
  if (kind === 'ranking' || backing?.ranking) return true;
  const { call, whole } = jsonOf(later);
  return [terms ?? backing ?? []].flat().some(({ entry, subjectId }) => {
    const isNamed = subjectId && whole.toLowerCase().includes(toJson(subjectId).slice(1, -1).toLowerCase());
    return jsonOf(entry).whole !== whole && (jsonOf(entry).call === call || isNamed);
  });
}

/** A text that broke off ends before what is refused in its last sentence, as "$12" may be the start of "$129". */
function withoutTail(text: string, checked: CheckedText): CheckedText {
  const { spans, marks } = checked;
  const tail = marks.find(({ end }) => !/[.!?]\s|\D[.!?]|[。！？\n]/.test(text.slice(end - 1)));
  const length = spans.find(({ end }) => tail && end > tail.start)?.start;
  if (length === undefined) return checked;
  const isBefore = ({ end }: Span | Mark): boolean => end <= length;
  return { ...checked, length, spans: spans.filter(isBefore), marks: marks.filter(isBefore) };
}

/** Checks one message as it grows, and as its evidence changes. */
export class MessageCheck {
  /** `undefined` where the text is too long to check. */
  checked?: CheckedText;
  /** Goes up when a verdict that was given before has changed. More text alone leaves it as it is. */
  revision = 0;
  #last?: { checker: Checker; text: string; inputs: readonly unknown[]; later: readonly TextEvidence[] };
  #checkAt?: (time: number) => CheckedText | undefined;

  /** Give the same entries and settings for as long as they say the same. */
  update(text: string, evidence: readonly TextEvidence[], settings: CheckerOptions, options: MessageOptions): void {
    const { later = [], ...others } = settings;
    const inputs = [...evidence, ...Object.values(others)];
    if (!isSameList(this.#last?.inputs, inputs) || this.#lacksNews(text, later)) {
      this.#last = { checker: new Checker(evidence, settings), text, inputs, later };
    }
    this.#last!.text = text;
    const [before, whole] = [this.checked, this.#last!.checker.check(text, options)];
    const after = whole && options.isCut ? withoutTail(text, whole) : whole;
    const hasOnlyGrown =
      before && after && startsWith(after.spans, before.spans) && startsWith(after.marks, before.marks);
    if (!hasOnlyGrown || (after.spans[before.spans.length]?.start ?? Infinity) < before.length) this.revision++;
    this.checked = after;

    let then: CheckedText | undefined;
    const newest = (): number => Math.max(0, ...evidence.map((entry) => Number(dig(entry, 'checkedAt')) || 0));
    this.#checkAt = (time) => (then ??= new Checker(evidence, others).check(text, { now: Math.max(time, newest()) }));
  }

  /** Whether nothing in a stretch was refused at `time`, or at that of the newest result, if that is later. */
  heldAt(time: number, { start, end }: Pick<Mark, 'start' | 'end'>): boolean {
    const { marks, length } = this.#checkAt!(time)!;
    return length >= end && !overlapping(marks, start, end).length;
  }

  /** Each new result is a later one for all messages before it, and concerns few of them. */
  #lacksNews(text: string, later: readonly TextEvidence[]): boolean {
    const last = this.#last!;
    if (isSameList(later, last.later)) return false;
    if (text !== last.text || !startsWith(later, last.later)) return true;
    return later.slice(last.later.length).some((entry) => this.checked?.spans.some((span) => bearsOn(span, entry)));
  }
}
