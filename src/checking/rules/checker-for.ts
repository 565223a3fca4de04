import { isData } from '../../core/data.js';
import { Checker } from './checker.js';
import { listOf } from './evidence/subjects.js';
import type { Language } from './languages/language.js';
import { languageTags } from './languages/tags.js';
import { usableLocale } from './reading/lexicon.js';
import type { TextOptions } from './types.js';

export const timeOf = (now: TextOptions['now']): number =>
  new Date((typeof now === 'function' ? now() : now) ?? Date.now()).getTime() || Date.now();

/** A checker with those `languages` that the locale and the text need. The entries are copied, so each is read afresh. */
export function checkerFor(
  languages: readonly Language[],
  text: string,
  evidence: unknown,
  options?: TextOptions,
): Checker {
  const entries = listOf(evidence)
    .filter(isData)
    .map((entry) => ({ ...entry }));
  const labels = entries.flatMap(({ facts }) =>
    listOf(facts)
      .slice(0, 50)
      .map((fact) => (isData(fact) && typeof fact.label === 'string' ? fact.label : '')),
  );
  const locale = usableLocale(options?.locale);
  const tags = languageTags(locale, text + labels.join(''));
  return new Checker(entries, { locale, languages: languages.filter(({ tag }) => tags.includes(tag)) });
}
