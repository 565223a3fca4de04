import { isolate } from '../../core/bidi.js';
import { formatter } from '../../core/values/intl.js';
import type { DeliverySnapshot } from '../rules/types.js';
import { cartVerdictWords, countedWords } from './cart/words.js';
import { optionFor, regionOptions } from './regions.js';
import type { DeliveryWording } from './time-words.js';
import { joined, namedOption } from './words.js';

/** A longer cart is named by its first lines and a count. */
const MOST_NAMES = 4;

/** Nothing where the goods have no names, as an id means nothing to a shopper. */
function goodsWords({ productName, quantity, items }: DeliverySnapshot, wording: DeliveryWording): string {
  const all = items ?? [{ name: productName, quantity: quantity ?? 1 }];
  const names = all.flatMap((item) => (item.name ? countedWords(item.name, item.quantity, wording) : []));
  const shown = names.slice(0, all.length > MOST_NAMES ? MOST_NAMES - 1 : MOST_NAMES);
  const count = all.length - shown.length;
  if (count && shown.length) shown.push(wording.t('delivery.more', { count }));
  return formatter(Intl.ListFormat, wording.locale).format(shown);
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
  const status = joined([...cartVerdictWords(snapshot, wording), option && !place && isolate(option.label)]);
  return region ? t('delivery.line', { name: goods ? about : place || t('delivery.to', { region }), status }) : status;
}
