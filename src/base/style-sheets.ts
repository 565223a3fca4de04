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
