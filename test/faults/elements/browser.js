import { flush } from '../../helpers/elements.js';

/** Frames come when the campaign says so, and take no time. */
export function holdFrames() {
  const { requestAnimationFrame, cancelAnimationFrame } = window;
  const waiting = new Map();
  let lastId = 0;
  window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  return {
    async run() {
      await flush();
      for (const [id, callback] of [...waiting]) {
        if (waiting.delete(id)) callback(performance.now());
        await flush();
      }
    },
    release: () => Object.assign(window, { requestAnimationFrame, cancelAnimationFrame }),
  };
}

export function setVisible(isVisible) {
  const value = isVisible ? 'visible' : 'hidden';
  Object.defineProperty(document, 'visibilityState', { value, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

/** Does to each text node what a page translator does: it puts a copy in two `<font>` elements in its place. */
export function translate(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes.filter(({ data, parentNode }) => data.trim() && parentNode.localName !== 'font')) {
    const font = document.createElement('font');
    font.appendChild(document.createElement('font')).append(node.data);
    node.replaceWith(font);
  }
}
