import { type OnUse, onUse } from '../../core/on-use.js';
import type { Language } from './languages/language.js';
import { languageTags } from './languages/tags.js';
import type { CheckerOptions } from './types.js';

export const LANGUAGE_CODE: Readonly<Record<string, OnUse<Language>>> = {
  zh: onUse(async () => (await import('./languages/zh.js')).zh),
  'zh-Hant': onUse(async () => (await import('./languages/zh-hant.js')).zhHant),
  de: onUse(async () => (await import('./languages/de.js')).de),
  fr: onUse(async () => (await import('./languages/fr.js')).fr),
  es: onUse(async () => (await import('./languages/es.js')).es),
  ja: onUse(async () => (await import('./languages/ja.js')).ja),
};

/** The code that has to have loaded before a text is checked. */
export const partsFor = (
  text: string,
  evidence: readonly unknown[],
  { locale }: CheckerOptions & { readonly strict?: boolean },
): OnUse[] => languageTags(locale, text).map((tag) => LANGUAGE_CODE[tag]!);
