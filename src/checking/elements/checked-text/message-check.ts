import { isSameList } from '../../../core/data.js';
import { Checker } from '../../rules/checker.js';
import type { CheckedText, TextEvidence } from '../../rules/types.js';

type Settings = NonNullable<ConstructorParameters<typeof Checker>[1]>;
type Options = Parameters<Checker['check']>[1];

const startsWith = (list: readonly unknown[], start: readonly unknown[]): boolean =>
  start.every((item, index) => item === list[index]);

/** Checks one message as it grows, and as its evidence changes. */
export class MessageCheck {
  /** `undefined` where the text is too long to check. */
  checked?: CheckedText;
  /** Goes up when a verdict that was given before has changed. More text alone leaves it as it is. */
  revision = 0;
  #inputs: readonly unknown[] = [];
  #checker?: Checker;

  /** Give the same lists and settings for as long as they say the same. */
  update(text: string, lists: readonly (readonly TextEvidence[])[], settings: Settings, options: Options): void {
    const { languages = [], ...others } = settings;
    const inputs = [...lists, ...languages, ...Object.values(others)];
    if (!isSameList(inputs, this.#inputs)) this.#checker = new Checker(lists.flat(), settings);
    this.#inputs = inputs;
    const before = this.checked;
    const after = (this.checked = this.#checker!.check(text, options));
    const hasOnlyGrown =
      before && after && startsWith(after.spans, before.spans) && startsWith(after.marks, before.marks);
    const isNewInOldText = hasOnlyGrown && (after.spans[before.spans.length]?.start ?? Infinity) < before.length;
    if (!hasOnlyGrown || isNewInOldText) this.revision++;
  }
}
