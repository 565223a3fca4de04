import { langOf } from '../../../base/dom.js';
import { tagsFor, toLocale } from '../../../base/wording/locale.js';
import { type Language, LANGUAGES } from './catalogue.js';

const BY_TAG = new Map(Object.keys(LANGUAGES).map((language) => [language.toLowerCase(), language as Language]));

/** The kit's language that an element is shown in. `de-AT` is `de`, and `zh-TW` is `zh-Hant`. */
export const languageOf = (element: Element): Language =>
  tagsFor(toLocale(langOf(element)))
    .map((tag) => BY_TAG.get(tag))
    .find(Boolean) ?? 'en';
