import type { CSSResultOrNative } from 'lit';

const sheetsByDocument = new WeakMap<Document, Map<CSSResultOrNative, CSSStyleSheet>>();

const textOf = (style: CSSResultOrNative): string =>
  'cssText' in style ? style.cssText : [...style.cssRules].map((rule) => rule.cssText).join('');

/**
 * Styles a shadow root with sheets made in its own document, as a browser drops those of any other.
 * A `<style>` element would travel, but a strict CSP refuses it.
 */
export function adoptSheets(root: ShadowRoot, styles: readonly CSSResultOrNative[]): void {
  const { ownerDocument } = root;
  const view = ownerDocument.defaultView;
  if (!view) return;
  const sheets = sheetsByDocument.get(ownerDocument) ?? new Map<CSSResultOrNative, CSSStyleSheet>();
  sheetsByDocument.set(ownerDocument, sheets);
  root.adoptedStyleSheets = styles.map((style) => {
    if (!sheets.has(style)) {
      const sheet = new view.CSSStyleSheet();
      sheet.replaceSync(textOf(style));
      sheets.set(style, sheet);
    }
    return sheets.get(style)!;
  });
}
