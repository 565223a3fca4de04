const WINDOW = 1024;
const MAX_SEGMENTS = 32;

function segmenter(locale = 'en'): Intl.Segmenter {
  try {
    return new Intl.Segmenter(locale, { granularity: 'sentence' });
  } catch (error) {
    // A page's `lang` can be anything.
    if (locale === 'en') throw error;
    return segmenter();
  }
}

/**
 * Where `Intl.Segmenter` ends each sentence. Some engines copy the whole input for every segment, which is quadratic,
 * so it sees a window at a time. The cut can move the window's last two ends; those are found again in the next.
 */
export function sentenceEnds(text: string, locale?: string): number[] {
  const sentences = segmenter(locale);
  const ends: number[] = [];
  for (let start = 0, size = WINDOW; start < text.length;) {
    const found: number[] = [];
    for (const { index, segment } of sentences.segment(text.slice(start, start + size))) {
      if (found.push(start + index + segment.length) === MAX_SEGMENTS) break;
    }
    const sure = found.at(-1) === text.length ? found : found.slice(0, -2);
    ends.push(...sure);
    start = sure.at(-1) ?? start;
    size = sure.length ? WINDOW : size * 2;
  }
  // Blank lines go with the sentence before them, or with the first.
  const isBlank = (index: number): boolean => !text.slice(ends[index - 1], ends[index]).trim();
  const first = ends.findIndex((_, index) => !isBlank(index));
  return first < 0
    ? []
    : ends.filter((_, index) => index === ends.length - 1 || (index >= first && !isBlank(index + 1)));
}
