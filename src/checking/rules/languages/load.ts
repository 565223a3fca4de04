import type { Language } from './language.js';

const TABLES = {
  zh: async () => (await import('./zh.js')).zh,
  'zh-Hant': async () => (await import('./zh-hant.js')).zhHant,
  de: async () => (await import('./de.js')).de,
  fr: async () => (await import('./fr.js')).fr,
  es: async () => (await import('./es.js')).es,
  ja: async () => (await import('./ja.js')).ja,
};

export { languageTags } from './tags.js';

/** Loads the tables that `languageTags` names, so that a page pays only for its own language. */
export const loadLanguages = (tags: readonly string[]): Promise<Language[]> =>
  Promise.all(tags.map((tag) => TABLES[tag as keyof typeof TABLES]()));
