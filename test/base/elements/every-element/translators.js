/** What page translators do to the text of a shadow root. They "translate" into capitals, so a test can still read it. */

export function textNodesOf(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) if (walker.currentNode.data.trim()) nodes.push(walker.currentNode);
  return nodes;
}

const font = (child) => {
  const wrapper = document.createElement('font');
  wrapper.append(child);
  return wrapper;
};

const eachText = (edit) => (root) => textNodesOf(root).forEach((node) => edit(node, node.data.toUpperCase()));

const replaceWithFont = eachText((node, text) => node.replaceWith(font(font(text))));

export const TRANSLATORS = {
  'wraps each text in <font>': eachText((node, text) => {
    const wrapper = font('');
    node.before(wrapper);
    wrapper.replaceChildren(node);
    node.data = text;
  }),
  'replaces each text with a <font>': replaceWithFont,
  'replaces each text with another': eachText((node, text) => node.replaceWith(text)),
  'rewrites each text': eachText((node, text) => (node.data = text)),
  'merges texts first': (root) => (root.normalize(), replaceWithFont(root)),
  'merges and rewrites texts': (root) => (root.normalize(), eachText((node, text) => (node.data = text))(root)),
  'sets textContent': (root) => {
    const leaves = [...root.querySelectorAll('*')].filter((node) => !node.children.length && node.textContent.trim());
    for (const leaf of leaves) leaf.textContent = leaf.textContent.toUpperCase();
  },
};
