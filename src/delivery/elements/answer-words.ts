import { isolate } from '../../core/bidi.js';
import { attempt } from '../../core/query/input.js';
import { formatter } from '../../core/values/intl.js';
import type { DeliverySnapshot } from '../rules/types.js';
import { CartWords } from './cart-words.js';
import { optionFor, readRegions } from './regions.js';
import { type DeliveryWording, joined } from './words.js';

/** A longer cart is named by its first lines and a count. */
const MOST_NAMES = 4;

/** A region as a check's picker shows it. `regions` is the check's property. */
export const regionLabel = (region: string | null, regions: unknown): string =>
  attempt(() => optionFor(region, readRegions(regions)), optionFor(region, [])).label;

/** Nothing where the goods have no names, as an id means nothing to a shopper. */
function goodsWords(words: CartWords): string {
  const { productName, quantity, items } = words.snapshot;
  const all = items ?? [{ name: productName, quantity: quantity ?? 1 }];
  const names = all.flatMap((item) => (item.name ? words.counted(item.name, item.quantity) : []));
  const shown = names.slice(0, all.length > MOST_NAMES ? MOST_NAMES - 1 : MOST_NAMES);
  const count = all.length - shown.length;
  if (count && shown.length) shown.push(words.wording.t('delivery.more', { count }));
  return formatter(Intl.ListFormat, words.wording.locale).format(shown);
}

/** A verdict in one line that names its goods and place, for showing away from `check` itself. */
export function answerWords(
  snapshot: DeliverySnapshot,
  wording: DeliveryWording,
  check?: Element & { regions?: unknown },
): string {
  const { t } = wording;
  const words = new CartWords(wording, snapshot);
  const [option, goods, region] = [words.namedOption, goodsWords(words), regionLabel(snapshot.region, check?.regions)];
  const place = option?.kind === 'pickup' && option.place;
  const about = place ? t('delivery.about-pickup', { goods, place }) : t('delivery.about', { goods, region });
  const status = joined(...words.verdict(), option && !place && isolate(option.label));
  return region ? t('delivery.line', { name: goods ? about : place || t('delivery.to', { region }), status }) : status;
}
