import { LanguageFollower, type LanguageHost } from './language.js';
import type { Texts } from './wording/types.js';
import { createWording, type Wording } from './wording/wording.js';

/** Gives an element its texts, in the language of the nearest `lang`, and follows changes to it. */
export class Localizer<Key extends string> extends LanguageFollower<Wording<Key>> {
  constructor(host: LanguageHost, texts: Texts<Key>) {
    super(host, (lang, overrides) => createWording(texts, lang, overrides));
  }
}
