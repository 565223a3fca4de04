import { isolate } from '../../core/bidi.js';
import type { DeliverySnapshot } from '../rules/types.js';
import { formatter } from '../../core/values/intl.js';
import { optionFor, regionOptions } from './regions.js';
import type { DeliveryWording } from './time-words.js';
import { itemWords, joined, namedOption, verdictWords } from './words.js';

/** A longer cart is named by its first lines and a count. */
const MOST_NAMES = 4;

function goodsWords(snapshot: DeliverySnapshot, wording: DeliveryWording): string {
  const { productId, productName, quantity } = snapshot;
  const items = snapshot.items ?? [{ productId: productId ?? '', name: productName, quantity: quantity ?? 1 }];
  const named = items.length > MOST_NAMES ? items.slice(0, MOST_NAMES - 1) : items;
  const rest = named === items ? [] : [wording.t('delivery.more', { count: items.length - named.length })];
  return formatter(Intl.ListFormat, wording.locale).format([...named.map((item) => itemWords(item, wording)), ...rest]);
}

/**
 * A verdict in one line that names its goods and place, for showing away from the check itself.
 * `check` is the element, whose picker may have a label for the region.
 */
export function answerWords(
  snapshot: DeliverySnapshot,
  wording: DeliveryWording,
  check?: Element & { regions?: unknown },
): string {
  const { t } = wording;
  const option = namedOption(snapshot);
  const goods = goodsWords(snapshot, wording);
  const region = optionFor(snapshot.region, regionOptions(check?.regions).options).label;
  const place = option?.kind === 'pickup' && option.place;
  const about = place ? t('delivery.about-pickup', { goods, place }) : t('delivery.about', { goods, region });
  const status = joined([...verdictWords(snapshot, wording), option && !place && isolate(option.label)]);
  return goods && region ? t('delivery.line', { name: about, status }) : status;
}
