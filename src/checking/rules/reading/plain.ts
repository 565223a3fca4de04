import type { Token } from './token.js';

/** What a page does not show as it is written. A reference comes first, so that it stays whole. */
const MARKUP = new RegExp(
  [
    '(?<kept>\\{\\{[^{}\\n]{0,200}\\}\\}|(?<=\\d[a-z]{0,2} ?)\\*(?= ?\\$?\\d)|(?<=\\d)\\*{3,12}(?=\\d))',
    '&(?<entity>#\\d{1,7}|[a-z]{2,8});',
    '(?<gap><br ?/?>|https?://[^\\s)|\\u3000-\\u9fff]+|\\[\\^?\\d{1,2}\\](?!\\())',
    '\\]\\([^()\\s]{0,2000}(?: "[^"\\n]{0,200}")?\\)|[`[\\]\\\\*\\p{Cf}]|~~|(?<![a-z\\d])_|_(?![a-z\\d])',
  ].join('|'),
  'giu',
);

const ENTITIES = new Map(Object.entries({ euro: '€', pound: '£', yen: '¥', dollar: '$', amp: '&', ndash: '–' }));

const decode = (entity: string): string =>
  ENTITIES.get(entity) ?? (entity[0] === '#' ? String.fromCharCode(+entity.slice(1)) : ' ');

/** Reads a stretch of Markdown as the page shows it, so that `$7**.99**` is one figure. Offsets are the source's. */
export function readPlain(source: string, offset: number, read: (text: string) => Token[]): Token[] {
  const offsets: number[] = [];
  let from = 0;
  const keep = (to: number): void => {
    while (from < to) offsets.push(offset + from++);
  };
  const text = source.replace(MARKUP, (markup, kept?: string, entity?: string, gap?: string, index = 0) => {
    const shown = kept ?? (entity ? decode(entity) : gap ? ' ' : '');
    keep(index + shown.length);
    from = index + markup.length;
    return shown;
  });
  keep(source.length);
  return read(text).map((token) =>
    Object.assign(token, { start: offsets[token.start]!, end: offsets[token.end - 1]! + 1 }),
  );
}
