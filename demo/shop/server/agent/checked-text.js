import { checkedMarkdown } from 'grounded-elements/core';
import { log } from '../log.js';

/**
 * A model's text with a note in place of each clause that has no support.
 * `evidence` has the calls of this request. Results in the history came from the page, so they count for nothing.
 */
export function checkedText(text, evidence, language) {
  const checked = checkedMarkdown(text, evidence, { locale: language });
  const fault = checked.spans.find(({ verdict }) => verdict === 'unsupported' || verdict === 'contradicted');
  log('answer', { outcome: fault?.verdict ?? 'sent' });
  // A text with no fault keeps its references, so that the page can keep them up to date.
  return fault ? checked.text : text;
}
