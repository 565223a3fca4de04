/** Making a formatter costs about as much as using it a hundred times. */
const formatters = new Map<string, unknown>();

/** An `Intl` formatter, made once for each locale and set of options. */
export function formatter<Options, Formatter>(
  Kind: new (locale: string, options?: Options) => Formatter,
  locale: string,
  options?: NoInfer<Options>,
): Formatter {
  const key = `${Kind.name} ${locale} ${JSON.stringify(options)}`;
  if (!formatters.has(key)) formatters.set(key, new Kind(locale, options));
  return formatters.get(key) as Formatter;
}

/** Exactly `digits` decimals, or else as many as the number has. */
export const withDigits = (digits?: number): Intl.NumberFormatOptions =>
  digits === undefined
    ? { maximumSignificantDigits: 16 }
    : { minimumFractionDigits: digits, maximumFractionDigits: digits };

export const formatNumber = (value: number, locale: string, digits?: number): string =>
  formatter(Intl.NumberFormat, locale, withDigits(digits)).format(value);

/** The values of a text about a count: the figure to show, and the number that chooses its plural form. */
export const counting = (count: number, locale: string): { count: string; rawCount: number } => ({
  count: formatNumber(count, locale),
  rawCount: count,
});

/** A `YYYY-MM-DD` day, which is the same day in every time zone. */
export const formatDate = (
  date: string,
  locale: string,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string => formatter(Intl.DateTimeFormat, locale, { ...options, timeZone: 'UTC' }).format(Date.parse(date));

/** An instant in the reader's zone, which is named. */
export const formatInstant = (instant: string, locale: string): string =>
  formatter(Intl.DateTimeFormat, locale, {
    year: 'numeric',
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  }).format(Date.parse(instant));

export const withUnit = (text: string, unit?: string): string => (unit ? `${text} ${unit}` : text);
