import type { CSSResultOrNative, ReactiveElement } from 'lit';

const sheetsByDocument = new WeakMap<Document, Map<CSSResultOrNative, CSSStyleSheet>>();

const textOf = (style: CSSResultOrNative): string =>
  'cssText' in style ? style.cssText : [...style.cssRules].map((rule) => rule.cssText).join('');

/** A browser drops the sheets of any other document. A `<style>` element would travel, but a strict CSP refuses it. */
function sheetFor(document: Document, style: CSSResultOrNative): CSSStyleSheet | undefined {
  const view = document.defaultView;
  if (!view) return;
  const sheets = sheetsByDocument.get(document) ?? new Map<CSSResultOrNative, CSSStyleSheet>();
  sheetsByDocument.set(document, sheets);
  if (!sheets.has(style)) {
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(textOf(style));
    sheets.set(style, sheet);
  }
  return sheets.get(style);
}

/** Styles a shadow root with sheets made in its own document. */
export function adoptSheets(root: ShadowRoot, styles: readonly CSSResultOrNative[]): void {
  root.adoptedStyleSheets = styles.flatMap((style) => sheetFor(root.ownerDocument, style) ?? []);
}

/** Adds the styles of code that has loaded on use. Call it in each update, as a move to another document drops them. */
export function addSheets({ shadowRoot }: Element, ...styles: CSSResultOrNative[]): void {
  for (const style of styles) {
    const sheet = shadowRoot && sheetFor(shadowRoot.ownerDocument, style);
    if (sheet && !shadowRoot.adoptedStyleSheets.includes(sheet)) shadowRoot.adoptedStyleSheets.push(sheet);
  }
}

/** Adds these styles in each of an element's updates from now on. */
export const keepSheets = (host: ReactiveElement, ...styles: CSSResultOrNative[]): void =>
  host.addController({ hostUpdate: () => addSheets(host, ...styles) });
