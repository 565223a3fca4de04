/** The tables beside English that a text needs: that of the locale, and those that its script calls for. */
export function languageTags(locale: string | undefined, text = ''): string[] {
  const own = /^(de|fr|es|ja|zh)(?![a-z])/i.exec(`${locale}`)?.[1]!.toLowerCase();
  const isJapanese = own === 'ja' || /[ぁ-ヺ]/.test(text);
  const isChinese = own === 'zh' || (!isJapanese && /\p{sc=Han}/u.test(text));
  const byScript = isChinese ? ['zh', 'zh-Hant'] : isJapanese ? ['ja'] : [];
  return [...new Set([...(own ? [own] : []), ...byScript])];
}
