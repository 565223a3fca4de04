import { isolate } from '../bidi.js';
import type { Descriptor } from './descriptor.js';
import { withUnit } from './intl.js';
import { readText } from './scalars.js';

export const isEmptyList = (raw: unknown, isUnknown: (item: unknown) => boolean): boolean =>
  Array.isArray(raw) && raw.every(isUnknown);

export function readItems(raw: unknown, isUnknown: (item: unknown) => boolean): string[] | undefined {
  // Feeds made from XML send a list of one as the bare item.
  const items = [raw].flat().filter((item) => !isUnknown(item));
  const texts = items.map(readText);
  return texts.every((text) => text !== undefined) ? texts : undefined;
}

export const textType: Descriptor<string> = {
  isMissing: isEmptyList,
  read: (raw, _, isUnknown) => (Array.isArray(raw) ? readItems(raw, isUnknown)?.join(', ') : readText(raw)),
  expected: () => 'a string, a number or a list of them',
  format: (text, { unit }) => withUnit(unit ? isolate(text) : text, unit),
};
