import type { ReactiveElement } from 'lit';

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
