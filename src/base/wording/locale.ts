/** A tag that `Intl` accepts. Pages say `zh_CN` or nothing at all, on which it throws. */
export function toLocale(lang: string): string {
  try {
    return Intl.getCanonicalLocales(lang.trim().replace(/_/g, '-'))[0]!;
  } catch {
    return 'en';
  }
}

/** From the most specific tag to the least. The script counts where it is only implied: `zh-TW` is `zh-Hant` too. */
export function tagsFor(locale: string): string[] {
  const [language, ...rest] = locale.split('-');
  const written = rest.map((_, index) => [language, ...rest.slice(0, rest.length - index)].join('-'));
  const { script } = new Intl.Locale(locale).maximize();
  return [...written, `${language}-${script}`, language!].map((tag) => tag.toLowerCase());
}
