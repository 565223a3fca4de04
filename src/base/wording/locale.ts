/** A tag that `Intl` accepts. Pages say `zh_CN` or nothing at all, on which it throws. */
export function toLocale(lang: string): string {
  try {
    return Intl.getCanonicalLocales(lang.trim().replace(/_/g, '-'))[0]!;
  } catch {
    return 'en';
  }
}

/**
 * From the most specific tag to the least. The script counts where it is only implied: `zh-TW` is `zh-Hant` too.
 * Finding it holds up a page's first request by 10 ms, so that is done only if one of the `offered` tags could need it.
 */
export function tagsFor(locale: string, offered: readonly string[] = ['zh-hant']): string[] {
  const parts = locale.toLowerCase().split('-');
  const tags = parts.map((_, index) => parts.slice(0, parts.length - index).join('-'));
  const prefix = `${parts[0]}-`;
  if (offered.some((tag) => tag.startsWith(prefix))) {
    tags.splice(-1, 0, prefix + new Intl.Locale(locale).maximize().script?.toLowerCase());
  }
  return tags;
}
