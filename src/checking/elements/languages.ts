import { type OnUse, onUse } from '../../core/on-use.js';
import type { Language } from '../rules/languages/language.js';
import { languageTags, loadLanguages } from '../rules/languages/load.js';

const tables = new Map<string, OnUse<Language>>();

/** The checker's words for one language. */
export function languageCode(tag: string): OnUse<Language> {
  const table = tables.get(tag) ?? onUse(async () => (await loadLanguages([tag]))[0]!);
  tables.set(tag, table);
  return table;
}

export const languagesFor = (locale: string, text: string): OnUse<Language>[] =>
  languageTags(locale, text).map(languageCode);
