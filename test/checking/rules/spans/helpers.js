import { expectSpans as expectAll } from '../helpers.js';

/** One test for a list of annotated texts. */
export const expectSpans = (subjects, texts, options) =>
  it(`of ${subjects[0].name}`, () => expectAll(subjects, texts, options));
