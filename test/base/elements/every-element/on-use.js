import { waitUntil } from '@open-wc/testing';
import { consoleErrors, flush } from '../../../helpers/elements.js';
import { create, STATES } from './states.js';

/** Shows every state once, so that the code which loads on use has come, and a test need wait for no request. */
export async function loadAllParts() {
  const parent = document.body.appendChild(create('div'));
  await consoleErrors(async () => {
    const shown = STATES.map(({ name, show, isShown }) => ({ name, isShown, element: show(parent) }));
    for (const { name, isShown, element } of shown) await waitUntil(() => isShown(element), name, { timeout: 60_000 });
    // A part may bring elements that load parts of their own.
    for (let round = 0; round < 3; round++)
      await flush().then(() => Promise.all(shown.map(({ element }) => element.updateComplete)));
  });
  parent.remove();
}
