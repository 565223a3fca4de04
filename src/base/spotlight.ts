import { focusOn } from './keyboard.js';

const LIT = { outline: '2px solid var(--_accent)', outlineOffset: '-3px' };

/** Takes the reader to the first of these places, and outlines them all for a moment. An animation leaves nothing to clean up. */
export function spotlight(places: readonly HTMLElement[]): void {
  for (const place of places) {
    place.animate([LIT, { ...LIT, offset: 0.8 }, { ...LIT, outline: '2px solid transparent' }], 3000);
  }
  const [first] = places;
  if (!first) return;
  focusOn(first);
  first.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}
