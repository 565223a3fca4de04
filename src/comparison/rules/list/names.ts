import { fold, isBlank } from '../../../core/data.js';

export const DEFAULT_LIST = 'compare';
export const DEFAULT_MAX = 4;

/** The parameters of a share link. Only the link of a list that is not the default one names it. */
export const PRODUCT = 'compare';
export const LIST = 'compare-list';

/** A list's name. Nothing, `""` and `true` mean the default list. */
export const readListName = (name: unknown): string =>
  isBlank(name) || /^(true|false)$/.test(fold(name)) ? DEFAULT_LIST : String(name).trim();

/** The ids that a query string has for a list, each once. Nothing about them is checked yet. */
export function idsInLink(search: string, list: string): string[] {
  const parameters = new URLSearchParams(search);
  if (readListName(parameters.get(LIST)) !== list) return [];
  return [...new Set(parameters.getAll(PRODUCT).flatMap((id) => id.trim() || []))];
}
