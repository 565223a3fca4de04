/** Gives Node the little of a page that the core listens to: its address, its visibility and its window's events. */
export function standInPage() {
  const window = new EventTarget();
  const globals = {
    document: { visibilityState: 'visible', baseURI: 'http://127.0.0.1/' },
    addEventListener: (name, listener) => window.addEventListener(name, listener),
    removeEventListener: (name, listener) => window.removeEventListener(name, listener),
  };
  Object.assign(globalThis, globals);
  const send = (name, detail) => window.dispatchEvent(Object.assign(new Event(name), detail));
  return {
    send,
    setVisible(isVisible) {
      globals.document.visibilityState = isVisible ? 'visible' : 'hidden';
      send('visibilitychange');
    },
    restore: () => Object.keys(globals).forEach((name) => delete globalThis[name]),
  };
}
