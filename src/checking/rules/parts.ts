/** The checker's code that a page fetches only when a text or its evidence calls for it. */
import { asList, dig, isData, parseIfJson } from '../../core/data.js';
import { type OnUse, onUse } from '../../core/on-use.js';
import { SPECS_TOOL, STOCK_TOOL } from '../../core/values/tool-names.js';
import type { Language } from './languages/language.js';
import type { CheckerOptions } from './types.js';

export const LANGUAGE_CODE: Readonly<Record<string, OnUse<Language>>> = {
  zh: onUse(async () => (await import('./languages/zh.js')).zh),
  'zh-Hant': onUse(async () => (await import('./languages/zh-hant.js')).zhHant),
  de: onUse(async () => (await import('./languages/de.js')).de),
  fr: onUse(async () => (await import('./languages/fr.js')).fr),
  es: onUse(async () => (await import('./languages/es.js')).es),
  ja: onUse(async () => (await import('./languages/ja.js')).ja),
};

/** Reads subjects, and the results of the kit's own tools. */
export const KIT_CODE = onUse(() => import('./evidence/kit.js'));
export const DELIVERY_CODE = onUse(() => import('./evidence/deliveries.js'));
/** Finds the records in a result that is text. */
export const TEXT_CODE = onUse(() => import('./evidence/texts.js'));
export const STRICT_CODE = onUse(() => import('./judging/strict.js'));

/** These are fetched when a sentence first calls for them. That sentence waits. */
export const JUDGE_CODE = {
  delivery: onUse(() => import('./judging/delivery.js')),
  ranking: onUse(() => import('./judging/ranking.js')),
  stock: onUse(() => import('./judging/stock.js')),
  status: onUse(() => import('./judging/status.js')),
  counts: onUse(() => import('./judging/counts.js')),
  misses: onUse(() => import('./judging/misses.js')),
};

/** The tables beside English that a text needs: that of the locale, and those that its script calls for. */
export function languageTags(locale: string | undefined, text: string): string[] {
  const own = /^(de|fr|es|ja|zh)(?![a-z])/i.exec(`${locale}`)?.[1]!.toLowerCase();
  const isJapanese = own === 'ja' || /[ぁ-ヺ]/.test(text);
  const isChinese = own === 'zh' || (!isJapanese && /\p{sc=Han}/u.test(text));
  return [...new Set([...(own ? [own] : []), ...(isChinese ? ['zh', 'zh-Hant'] : isJapanese ? ['ja'] : [])])];
}

/** The first labels of each subject. They may be in another language than the text. */
export const labelsIn = (evidence: readonly unknown[]): string =>
  evidence
    .flatMap((entry) => asList(dig(entry, 'facts')).slice(0, 50))
    .map((fact) => (isData(fact) && typeof fact.label === 'string' ? fact.label : ''))
    .join('');

export const isDeliveryCall = (entry: unknown): boolean => dig(entry, 'name') === 'get_delivery' && isKitsCall(entry);

export const isKitsCall = (entry: unknown, fields: CheckerOptions['fields'] = []): boolean =>
  [SPECS_TOOL, STOCK_TOOL, 'get_delivery', ...fields.map(({ tool }) => tool)].includes(dig(entry, 'name') as string) &&
  dig(parseIfJson(dig(entry, 'args')), 'productId') != null;

const hasText = (entry: unknown): boolean =>
  typeof (dig(entry, 'result', 'content', '0', 'text') ?? dig(entry, 'result')) === 'string';

export const languagesFor = (text: string, evidence: readonly unknown[], locale?: string): OnUse[] =>
  languageTags(locale, text + labelsIn(evidence)).map((tag) => LANGUAGE_CODE[tag]!);

/** The code that has to have loaded before a text is checked. */
export function partsFor(
  text: string,
  evidence: readonly unknown[],
  { locale, fields, strict }: CheckerOptions & { readonly strict?: boolean },
): OnUse[] {
  return [
    ...languagesFor(text, evidence, locale),
    ...(evidence.some((entry) => dig(entry, 'facts') || isKitsCall(entry, fields)) ? [KIT_CODE] : []),
    ...(evidence.some(hasText) ? [TEXT_CODE] : []),
    ...(evidence.some(isDeliveryCall) ? [DELIVERY_CODE] : []),
    ...(strict ? [STRICT_CODE] : []),
  ];
}
