import { dig } from '../core/data.js';
import type { CellValue } from '../core/values/cell.js';
import { minorDigits } from '../core/values/currencies.js';
import { DEFAULT_FIELDS, type Field } from '../core/values/fields.js';
import { type Money, toMajorUnits } from '../core/values/money.js';
import type { Stock } from '../core/values/stock.js';
import type { CommonKey } from './common.js';
import type { Wording } from './wording.js';

/** Making a formatter costs about as much as using it a hundred times. */
const formatters = new Map<string, unknown>();

function cached<T>(key: string, make: () => T): T {
  if (!formatters.has(key)) formatters.set(key, make());
  return formatters.get(key) as T;
}

export const formatNumber = (value: number, locale: string, digits?: number): string =>
  cached(
    `number ${locale} ${digits}`,
    () =>
      new Intl.NumberFormat(
        locale,
        digits === undefined
          ? { maximumSignificantDigits: 16 }
          : { minimumFractionDigits: digits, maximumFractionDigits: digits },
      ),
  ).format(value);

/** Shows ISO 4217's minor digits. `digits` may drop trailing zeros, but a price is never rounded. */
function formatMoney(money: Money, locale: string, digits = Infinity): string {
  const { currency } = money;
  const most = minorDigits(currency);
  const least = money.amount % 10 ** Math.max(most - digits, 0) ? most : Math.min(digits, most);
  return cached(
    `money ${locale} ${currency} ${least}`,
    () =>
      new Intl.NumberFormat(locale, {
        style: 'currency',
        currency,
        minimumFractionDigits: least,
        maximumFractionDigits: least,
      }),
  ).format(toMajorUnits(money));
}

const formatTime = (time: number, locale: string, options: Intl.DateTimeFormatOptions): string =>
  cached(`time ${locale} ${JSON.stringify(options)}`, () => new Intl.DateTimeFormat(locale, options)).format(time);

/** A `YYYY-MM-DD` day, which is the same day in every time zone. */
export const formatDate = (
  date: string,
  locale: string,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string => formatTime(Date.parse(date), locale, { ...options, timeZone: 'UTC' });

/** An instant with its zone named: `timeZone`, or else the reader's. */
export const formatInstant = (instant: string, locale: string, timeZone?: string): string =>
  formatTime(Date.parse(instant), locale, {
    year: 'numeric',
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
    timeZone,
  });

/** How long ago an instant was, such as "3 minutes ago". */
export function formatAge(instant: string, now: number, { locale, t }: Wording): string {
  const minutes = Math.floor((now - Date.parse(instant)) / 60_000);
  if (minutes === 0 || minutes === -1) return t('justNow');
  const [unit, size] =
    minutes < 120 ? (['minute', 1] as const) : minutes < 2880 ? (['hour', 60] as const) : (['day', 1440] as const);
  return cached(`age ${locale}`, () => new Intl.RelativeTimeFormat(locale)).format(-Math.floor(minutes / size), unit);
}

export const fieldLabel = ({ key, label }: Field, { t }: Wording): string =>
  label ?? (dig(DEFAULT_FIELDS, key) ? t(`field.${key}` as CommonKey) : key);

/** A clean value in words. For stock that is its availability; `stockCount` gives the rest. */
export function formatValue(value: CellValue, { type, unit, digits }: Field, { locale, t }: Wording): string {
  switch (type) {
    case 'boolean':
      return t(value ? 'value.yes' : 'value.no');
    case 'date':
      return formatDate(value as string, locale);
    case 'datetime':
      return formatInstant(value as string, locale);
    case 'stock':
      return t(`stock.${(value as Stock).availability}`);
    case 'money': {
      const price = formatMoney(value as Money, locale, digits) + (unit ? ` ${unit}` : '');
      return (value as Money).from ? t('value.from', { price }) : price;
    }
    default:
      return (
        (typeof value === 'number' ? formatNumber(value, locale, digits) : (value as string)) + (unit ? ` ${unit}` : '')
      );
  }
}

/** "3 available", for stock that is counted and not zero. */
export function stockCount(value: CellValue | undefined, { locale, t }: Wording): string | undefined {
  const count = (value as Stock | undefined)?.quantity;
  return count ? t('stock.count', { count: formatNumber(count, locale) }) : undefined;
}
