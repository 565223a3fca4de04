import { isolate } from '../../core/bidi.js';
import type { DeliveryLine, DeliveryOutcome } from '../rules/types.js';
import { lastDay } from '../rules/calendar.js';
import { isLate, isOnOrder, joined, refusalOf, type Verdict, Words } from './words.js';

/** The verdict names this many other lines with no date, and counts the rest. */
const MOST_NAMED = 3;

/** The words for a check that may be of a cart. They name the lines that hold it up. */
export class CartWords extends Words {
  /** An id means nothing to a shopper, so a line with no name is called by its number. */
  nameOf(line: DeliveryLine): string {
    return line.name ?? this.wording.t('delivery.unnamed', { number: this.snapshot.items!.indexOf(line) + 1 });
  }

  counted(name: string, count: number): string {
    return count > 1 ? this.wording.t('delivery.item', { name, count }) : isolate(name);
  }

  override cause(outcome: DeliveryOutcome, method?: string, line = this.#holderOf(outcome)): string {
    const { wording, snapshot } = this;
    const { t } = wording;
    const { items = [], cart } = snapshot;
    const { verdict, reason } = outcome;
    if (cart?.reason) return joined(t('delivery.cart'), this.why(cart.reason));
    const status = new Words(wording, snapshot, line).cause(outcome, method);
    // What all lines suffer from is the destination's fault or the shop's, unless it is about their stock.
    const isShared = items.length > 1 && items.every((other) => !other.verdict || other.reason === reason);
    if (!line || isLate(reason) || (isShared && (verdict !== 'unavailable' || reason === 'not-covered'))) return status;
    const lacksMethod = reason === 'missing' && method && !line.options?.some(({ id }) => id === method);
    return t(lacksMethod ? 'delivery.no-method-for' : 'delivery.line', { name: this.nameOf(line), status });
  }

  override verdict(): Verdict {
    const { t } = this.wording;
    const { snapshot } = this;
    const { verdict, reason, items, cart, method } = snapshot;
    const line = this.#holderOf(snapshot);
    if (!verdict && items?.length === 0) return [t('delivery.empty')];
    if (!verdict && cart?.state === 'idle') return [t('state.idle')];
    if (!line || refusalOf(snapshot)) return super.verdict();
    const [name, cause] = [this.nameOf(line), this.cause(snapshot, method)];
    if (snapshot.earliestDate) {
      const isLast = items!.some((other) => other.verdict && lastDay(other) !== lastDay(line));
      return [...super.verdict(), isLast ? t('delivery.last-line', { name }) : ''];
    }
    const undated = items!.filter((other) => other.verdict && !other.earliestDate);
    const [, ...others] = new Set([cause, ...undated.map((other) => this.cause(other, method, other))]);
    const count = others.splice(MOST_NAMED).length;
    if (count) others.push(t('delivery.more', { count }));
    // Another line has no date, so only the late line's own can be given.
    if (isLate(reason)) return [cause, t('delivery.line', { name, status: this.estimate(line) }), ...others];
    return isOnOrder(reason) ? [t('delivery.no-date'), cause, ...others] : [...super.verdict(), ...others];
  }

  #holderOf({ heldUpBy }: DeliveryOutcome): DeliveryLine | undefined {
    return this.snapshot.items?.find(({ productId }) => productId === heldUpBy);
  }
}
