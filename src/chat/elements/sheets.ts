import type { CSSResultOrNative, ReactiveElement } from 'lit';
import { addSheets } from '../../base/style-sheets.js';

/** How many of the element's `styles` are the theme. */
const THEME_SHEETS = 2;

/** Adds the styles of a part of the chat. They follow the theme and the parts before, and a subclass's own stay last. */
export function keepChatSheets(host: ReactiveElement, ...styles: CSSResultOrNative[]): void {
  const hostConnected = (): void => {
    const root = host.renderRoot as ShadowRoot;
    const count = Math.max((host.constructor as typeof ReactiveElement).elementStyles.length - THEME_SHEETS, 0);
    const last = count ? root.adoptedStyleSheets.splice(-count) : [];
    addSheets(host, ...styles);
    root.adoptedStyleSheets.push(...last);
  };
  host.addController({ hostConnected });
}
