import { isSameList } from '../../../core/data.js';
import { Checker, type CheckerOptions, type CheckOptions } from '../../rules/checker.js';
import type { CheckedText, Span, TextEvidence } from '../../rules/types.js';
import { toJson } from './evidence.js';

const startsWith = (list: readonly unknown[], start: readonly unknown[]): boolean =>
  start.every((item, index) => item === list[index]);

const texts = new WeakMap<TextEvidence, readonly [call: string, whole: string]>();

function jsonOf(entry: TextEvidence): readonly [string, string] {
  if (!texts.has(entry)) {
    const call = 'result' in entry ? toJson([entry.name, entry.args]) : '';
    texts.set(entry, [call, 'result' in entry ? call + toJson(entry.result) : '']);
  }
  return texts.get(entry)!;
}

/** Whether a later result says something new of a call or a thing that backs a span. Any may upset a ranking. */
function bearsOn(spans: readonly Span[], later: TextEvidence): boolean {
  if (spans.some(({ kind, backing }) => kind === 'ranking' || backing?.ranking)) return true;
  const [call, whole] = jsonOf(later);
  return spans
    .flatMap(({ backing, terms }) => terms ?? backing ?? [])
    .some(({ entry, subjectId }) => {
      const [ownCall, ownWhole] = jsonOf(entry);
      const isNamed = subjectId && whole.toLowerCase().includes(toJson(subjectId).slice(1, -1).toLowerCase());
      return ownWhole !== whole && (ownCall === call || isNamed);
    });
}

/** Checks one message as it grows, and as its evidence changes. */
export class MessageCheck {
  /** `undefined` where the text is too long to check. */
  checked?: CheckedText;
  /** Goes up when a verdict that was given before has changed. More text alone leaves it as it is. */
  revision = 0;
  #text?: string;
  #inputs: readonly unknown[] = [];
  /** The later results that the checker has. */
  #later: readonly TextEvidence[] = [];
  #checker?: Checker;

  /** Give the same lists and settings for as long as they say the same. */
  update(
    text: string,
    lists: readonly (readonly TextEvidence[])[],
    settings: CheckerOptions,
    options: CheckOptions,
  ): void {
    const { languages = [], later = [], ...others } = settings;
    const inputs = [...lists, ...languages, ...Object.values(others)];
    const before = this.checked;
    if (!isSameList(inputs, this.#inputs) || this.#lacksNews(text, later)) {
      this.#checker = new Checker(lists.flat(), settings);
      this.#later = later;
    }
    [this.#text, this.#inputs] = [text, inputs];
    const after = (this.checked = this.#checker!.check(text, options));
    const hasOnlyGrown =
      before && after && startsWith(after.spans, before.spans) && startsWith(after.marks, before.marks);
    const isNewInOldText = hasOnlyGrown && (after.spans[before.spans.length]?.start ?? Infinity) < before.length;
    if (!hasOnlyGrown || isNewInOldText) this.revision++;
  }

  /** Each new result is a later one for all messages before it, and concerns few of them. */
  #lacksNews(text: string, later: readonly TextEvidence[]): boolean {
    if (isSameList(later, this.#later)) return false;
    if (text !== this.#text || !startsWith(later, this.#later)) return true;
    return later.slice(this.#later.length).some((entry) => bearsOn(this.checked?.spans ?? [], entry));
  }
}
