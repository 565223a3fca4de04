import { expect } from '@open-wc/testing';

/** Lets promises that are already resolved run to their end, and elements render what follows. It waits for no timer. */
export const flush = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });

export const part = (element, name, filter = '') => element.shadowRoot.querySelector(`[part~="${name}"]${filter}`);
export const parts = (element, name, filter = '') => [
  ...element.shadowRoot.querySelectorAll(`[part~="${name}"]${filter}`),
];

export const textOf = (node) => node.textContent.replace(/\s+/g, ' ').trim();

/** Such as `known`, or `unknown/timeout`. */
export const stateOf = ({ dataset }) => [dataset.state, dataset.reason].filter(Boolean).join('/');

export const nextEvent = (target, name) =>
  new Promise((resolve) => target.addEventListener(name, resolve, { once: true }));

/** Waits until a querying element has settled and shows it. */
export async function settled(element) {
  await element.updateComplete;
  await flush();
  if (element.snapshot.status === 'loading') await nextEvent(element, 'query-settled');
  await flush();
  return element;
}

/** Collects the details of events. */
export function record(target, name) {
  const details = [];
  target.addEventListener(name, (event) => details.push(event.detail));
  return details;
}

/** A clock that moves only when told to. `jump` also wakes the page, as the end of a sleep does. */
export function createClock(start = '2026-11-08T10:00:00+08:00') {
  let now = Date.parse(start);
  return Object.assign(() => now, {
    async jump(ms) {
      now += ms;
      document.dispatchEvent(new Event('visibilitychange'));
      await flush();
    },
  });
}

/** Runs `action` and returns what it wrote to `console.error`. */
export async function consoleErrors(action) {
  const original = console.error;
  const lines = [];
  console.error = (...args) => lines.push(args.join(' '));
  try {
    await action();
    await flush();
  } finally {
    console.error = original;
  }
  return lines;
}

/** Checks an element with axe, on a light page and on a dark one. */
export async function expectAccessible(element) {
  await import('axe-core/axe.min.js');
  const { style } = document.documentElement;
  try {
    for (const [color, background] of [
      ['#1c1e24', '#fff'],
      ['#e8eaee', '#14161a'],
    ]) {
      Object.assign(style, { color, background });
      const { violations } = await window.axe.run(element);
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).to.eql([]);
    }
  } finally {
    Object.assign(style, { color: '', background: '' });
  }
}
