import { isolate } from '../../../core/bidi.js';
import { lastDay } from '../../rules/ranking.js';
import { regionRefusal } from '../../rules/remedies.js';
import type { DeliveryLine, DeliveryOutcome, DeliverySnapshot } from '../../rules/types.js';
import type { DeliveryKey } from '../../texts/delivery-check.js';
import { type DeliveryWording, targetWords } from '../time-words.js';
import {
  causeWords,
  conditionalWords,
  estimateWords,
  isLate,
  isOnOrder,
  joined,
  lacksOption,
  optionOf,
  verdictWords,
  type Words,
} from '../words.js';

const holderOf = ({ heldUpBy }: DeliveryOutcome, { items }: DeliverySnapshot): DeliveryLine | undefined =>
  items?.find(({ productId }) => productId === heldUpBy);

/** An id means nothing to a shopper, so a line with no name is called by its number. */
const nameOf = (line: DeliveryLine, { items }: DeliverySnapshot, { t }: DeliveryWording): string =>
  line.name ?? t('delivery.unnamed', { number: items!.indexOf(line) + 1 });

export const countedWords = (name: string, count: number, { t }: DeliveryWording): string =>
  count > 1 ? t('delivery.item', { name, count }) : isolate(name);

export const itemWords = (line: DeliveryLine, snapshot: DeliverySnapshot, wording: DeliveryWording): string =>
  countedWords(nameOf(line, snapshot, wording), line.quantity, wording);

/** Why a cart has no date by `method`. It names the line, unless the cause is the destination's or the shop's. */
export function cartCauseWords(
  outcome: DeliveryOutcome,
  snapshot: DeliverySnapshot,
  wording: DeliveryWording,
  method?: string,
): string {
  const { t } = wording;
  const { items, cart } = snapshot;
  if (cart?.reason) return joined([t('delivery.cart'), t(`reason.${cart.reason}`)]);
  const line = holderOf(outcome, snapshot);
  const cause = causeWords(outcome, line ?? snapshot, wording, method);
  const isShared = items?.length !== 1 && items?.every(({ verdict, reason }) => !verdict || reason === outcome.reason);
  const isAboutGoods = outcome.verdict === 'unavailable' && outcome.reason !== 'not-covered';
  if (!line || (isShared && !isAboutGoods)) return cause;
  const name = nameOf(line, snapshot, wording);
  return outcome.reason === 'missing' && lacksOption(line, method)
    ? t('delivery.no-method-for', { name })
    : t('delivery.line', { name, status: cause });
}

function datedWords(snapshot: DeliverySnapshot, wording: DeliveryWording): Words {
  const { t } = wording;
  const { reason, items } = snapshot;
  const line = holderOf(snapshot, snapshot);
  const name = line ? nameOf(line, snapshot, wording) : '';
  // Where another line has no date, only the late line's own can be given.
  const dated = snapshot.earliestDate ? snapshot : line!;
  const estimate = estimateWords(dated, optionOf(dated), dated, wording);
  const isLast = line && items!.some((other) => other.verdict && lastDay(other) !== lastDay(line));
  const last = isLast ? t('delivery.last-line', { name }) : undefined;
  if (!isLate(reason)) return [estimate, last];
  const note = dated === line ? t('delivery.line', { name, status: estimate }) : joined([estimate, last]);
  return [t(`delivery.${reason}`, { date: targetWords(snapshot, wording) }), note];
}

/** `verdictWords`, for a check that may be of a cart. */
export function cartVerdictWords(snapshot: DeliverySnapshot, wording: DeliveryWording): Words {
  const { t } = wording;
  const { verdict, reason, items, cart, method } = snapshot;
  if (!verdict && items?.length === 0) return [t('delivery.empty')];
  if (!verdict && cart?.state === 'idle') return [t('state.idle')];
  if (!verdict || !(items ?? cart) || regionRefusal(snapshot)) return verdictWords(snapshot, wording);
  if (!reason || isLate(reason)) return datedWords(snapshot, wording);
  const headline = isOnOrder(reason) ? 'delivery.no-date' : (`delivery.${verdict}` as DeliveryKey);
  return [t(headline), cartCauseWords(snapshot, snapshot, wording, method)];
}

/** One line of a cart: its date, or why it has none. */
export function lineWords(line: DeliveryLine, { status, method }: DeliverySnapshot, wording: DeliveryWording): string {
  if (!line.verdict && !line.reason) return wording.t(status === 'loading' ? 'state.loading' : 'state.idle');
  if (line.earliestDate) return estimateWords(line, optionOf(line), line, wording);
  return conditionalWords(line, line, wording) || causeWords(line, line, wording, method);
}
