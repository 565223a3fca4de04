import { isolate } from '../../core/bidi.js';
import type { DeliveryLine, DeliveryOutcome } from '../rules/types.js';
import { lastDay } from '../rules/calendar.js';
import { isLate, isOnOrder, joined, type Verdict, Words } from './words.js';

/** The words for a check that may be of a cart. They name the line that holds it up. */
export class CartWords extends Words {
  /** An id means nothing to a shopper, so a line with no name is called by its number. */
  nameOf(line: DeliveryLine): string {
    return line.name ?? this.wording.t('delivery.unnamed', { number: this.snapshot.items!.indexOf(line) + 1 });
  }

  counted(name: string, count: number): string {
    return count > 1 ? this.wording.t('delivery.item', { name, count }) : isolate(name);
  }

  override cause(outcome: DeliveryOutcome, method?: string): string {
    const { wording, snapshot } = this;
    const { t } = wording;
    const { items = [], cart } = snapshot;
    const { verdict, reason } = outcome;
    const line = this.#holderOf(outcome);
    if (cart?.reason) return joined(t('delivery.cart'), t(`reason.${cart.reason}`));
    const status = new Words(wording, snapshot, line).cause(outcome, method);
    // What all lines suffer from is the destination's fault or the shop's, unless it is about their stock.
    const isShared = items.length > 1 && items.every((other) => !other.verdict || other.reason === reason);
    if (!line || (isShared && (verdict !== 'unavailable' || reason === 'not-covered'))) return status;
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
    if (!line || this.refusal) return super.verdict();
    if (isOnOrder(reason)) return [t('delivery.no-date'), this.cause(snapshot, method)];
    const name = this.nameOf(line);
    if (snapshot.earliestDate) {
      const isLast = items!.some((other) => other.verdict && lastDay(other) !== lastDay(line));
      const [headline, estimate] = super.verdict();
      return [headline, joined(estimate, isLast && t('delivery.last-line', { name }))];
    }
    if (!isLate(reason)) return super.verdict();
    // Another line has no date, so only the late line's own can be given.
    return [t(`delivery.${reason}`, { date: this.target }), t('delivery.line', { name, status: this.estimate(line) })];
  }

  #holderOf({ heldUpBy }: DeliveryOutcome): DeliveryLine | undefined {
    return this.snapshot.items?.find(({ productId }) => productId === heldUpBy);
  }
}
