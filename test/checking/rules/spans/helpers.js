import { expect } from 'chai';
import { checkSpans } from '../../../../src/checking/rules/spans/check-spans.ts';

const SIGNS = { supported: '+', unsupported: '?', contradicted: '!' };

/** The text with each span as `«+supported»`, `«?unsupported»` or `«!contradicted»`. */
export const annotate = (text, subjects, options) =>
  checkSpans(text, subjects, options).reduceRight(
    (rest, { start, end, verdict }) =>
      `${rest.slice(0, start)}«${SIGNS[verdict]}${rest.slice(start, end)}»${rest.slice(end)}`,
    text,
  );

export const plain = (annotated) => annotated.replace(/«.|»/g, '');

/** One test for each annotated text. */
export function expectSpans(subjects, texts, options) {
  for (const text of texts) {
    it(text.replaceAll('\n', '⏎'), () => expect(annotate(plain(text), subjects, options)).to.equal(text));
  }
}
