import type { CSSResultOrNative, ReactiveElement } from 'lit';
import { once } from '../core/data.js';

const sheetsIn = once((_: Document) => new Map<CSSResultOrNative, CSSStyleSheet>());

/**
 * Adds those of these styles that a shadow root lacks, as a move to another document drops them all. Each document needs
 * sheets of its own. A `<style>` element would travel, but a strict CSP refuses it.
 */
export function addSheets({ shadowRoot: root }: Pick<Element, 'shadowRoot'>, ...styles: CSSResultOrNative[]): void {
  const view = root?.ownerDocument.defaultView;
  if (!view) return;
  const sheets = sheetsIn(view.document);
  for (const style of styles) {
    const text = (): string =>
      'cssText' in style ? style.cssText : [...style.cssRules].map((rule) => rule.cssText).join('');
    if (style instanceof view.CSSStyleSheet) sheets.set(style, style);
    if (!sheets.has(style)) sheets.set(style, new view.CSSStyleSheet()).get(style)!.replaceSync(text());
    if (!root.adoptedStyleSheets.includes(sheets.get(style)!)) root.adoptedStyleSheets.push(sheets.get(style)!);
  }
}

/** Adds these styles in each of an element's updates from now on. */
export const keepSheets = (host: ReactiveElement, ...styles: CSSResultOrNative[]): void =>
  host.addController({ hostUpdate: () => addSheets(host, ...styles) });

/** Gives an element's styles the page's `accent-color` as `--_page-accent`, as CSS has no way to read it. */
export function followAccent(host: ReactiveElement): void {
  let sheet: CSSStyleSheet | undefined;
  const follow = (): void => {
    const view = host.ownerDocument.defaultView;
    const colour = view?.getComputedStyle(host).accentColor;
    if (!view || !colour || (colour === 'auto' && !sheet)) return;
    const sheets = (host.renderRoot as ShadowRoot).adoptedStyleSheets;
    if (!sheets.includes(sheet!)) sheets.push((sheet = new view.CSSStyleSheet()));
    sheet!.replaceSync(`:host { --_page-accent: ${colour === 'auto' ? 'initial' : colour} }`);
  };
  // Just before the next paint, for which the browser must work out styles anyway.
  host.addController({ hostConnected: () => requestAnimationFrame(follow) });
  // `theme` gives the colour a transition, which tells of a change, such as to a dark theme.
  host.addEventListener('transitionend', ({ propertyName }) => propertyName === 'accent-color' && follow());
}
