import { define } from '../../base/define.js';
import { CheckedText } from '../../checking/elements/checked-text/checked-text.js';
import { sourcesCode } from '../../checking/elements/checked-text/parts.js';
import * as sources from '../../checking/elements/checked-text/sources.js';
import { languageCode } from '../../checking/elements/languages.js';
import { LANGUAGES } from '../../checking/rules/check.js';

// A chat loads these on use. A page that asks for the tag itself gets them with it, so that no text waits for code.
sourcesCode.module = sources;
for (const language of LANGUAGES) languageCode(language.tag).module = language;

define('checked-text', CheckedText);

export { CheckedText };

declare global {
  interface HTMLElementTagNameMap {
    'checked-text': CheckedText;
  }
}
