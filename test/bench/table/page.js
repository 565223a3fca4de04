import { contenders } from './contenders.js';
import { makeData } from './data.js';

const SPREAD = 200;
const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
const after = (ms, value) => new Promise((resolve) => setTimeout(resolve, ms, value));

/** Prepares a run outside the measurement. The run mounts a table and resolves after its last paint. */
window.prepare = (name, productCount, fieldCount) => {
  const { ids, fields, results } = makeData(productCount, fieldCount);
  const root = document.createElement('div');
  root.style.overflow = 'auto';
  document.body.replaceChildren(root);
  window.run = async () => {
    const replies = new Map(ids.map((id, index) => [id, after(((index + 1) * SPREAD) / ids.length, results[id])]));
    contenders[name](root, ids, fields, (id) => replies.get(id));
    await Promise.all(replies.values());
    const last = String(results[ids.at(-1)][fields.at(-1).key]);
    const lastCell = () =>
      (root.firstElementChild?.shadowRoot ?? root).querySelector('tbody:last-of-type tr:last-child td:last-child');
    do await frame();
    while (lastCell()?.textContent !== last);
    await frame();
  };
  return frame();
};

/** One product's tool is 2 s slow. Gives the frames that the others take to show after their reply, and the layout shift. */
window.slowTool = async () => {
  const { ids, fields, results } = makeData(4, 20);
  let shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value))).observe({
    type: 'layout-shift',
  });
  const root = document.createElement('div');
  document.body.replaceChildren(root, 'What follows the table');
  const replies = new Map(ids.map((id, index) => [id, after(index ? 100 * index : 2000, results[id])]));
  contenders.kit(root, ids, fields, (id) => replies.get(id));
  const framesUntilShown = async (id) => {
    await replies.get(id);
    const isShown = () => root.firstElementChild.shadowRoot.querySelector(`td[data-product=${id}][data-state=known]`);
    let frames = 0;
    do frames += await frame().then(() => 1);
    while (!isShown());
    return frames;
  };
  const frames = Math.max(...(await Promise.all(ids.map(framesUntilShown))));
  await frame();
  return { frames, shift };
};
