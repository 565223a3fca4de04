import { minorDigits } from '../../../core/values/currencies.js';
import { type Money, toMajorUnits, unitPriceOf } from '../../../core/values/money.js';

/** In major units, as a model would take 29900 for the price. */
const plainForm = (money: Money): string =>
  `${toMajorUnits(money).toFixed(minorDigits(money.currency))} ${money.currency}`;

export function priceForPrompt(money: Money): string {
  const { from, per, tax } = money;
  const [was, unit] = [money.was && { ...money, amount: money.was }, unitPriceOf(money)];
  const price = [from && 'from', plainForm(money), per && `per ${per}`].filter(Boolean).join(' ');
  const notes = [unit && `${plainForm(unit)} per ${unit.per}`, tax && `tax ${tax}`, was && `was ${plainForm(was)}`];
  return [price, ...notes].filter(Boolean).join(', ');
}
