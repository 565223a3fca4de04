import { expect, fixture, html } from '@open-wc/testing';
import { consoleErrors, flush, textOf } from '../../../helpers/elements.js';
import { beside, CLASSES, ELEMENTS } from './elements.js';
import { clientWith, create } from './states.js';
import { loadAllParts } from './on-use.js';

before(loadAllParts);

const orders = (items) =>
  items.length
    ? items.flatMap((item, index) => orders(items.toSpliced(index, 1)).map((rest) => [item, ...rest]))
    : [[]];

let tags = 0;

for (const [name, [propertiesOf, [words, calls], [change, changedWords]]] of Object.entries(ELEMENTS)) {
  /** An element under a tag of its own that is not defined yet, and the steps that set it up. */
  function prepare(root, ...faults) {
    const tag = `late-element-${tags++}`;
    const parent = root.appendChild(create('div'));
    const client = clientWith(...faults);
    const element = create(tag);
    // A provider is seen through a table inside it.
    if (name === 'ToolProvider') beside(element, { products: 'bag-01', fields: 'weightGrams' });
    const setters = Object.entries(propertiesOf(client, parent)).map(([key, value]) => [
      key,
      () => (element[key] = value),
    ]);
    const steps = {
      ...Object.fromEntries(setters),
      define: () => customElements.define(tag, class extends CLASSES[name] {}),
      append: () => parent.append(element),
    };
    const run = (order = Object.keys(steps)) => order.forEach((step) => steps[step]());
    return { element, parent, client, steps, run, text: () => textOf((element.firstChild ?? element).shadowRoot) };
  }

  describe(name, () => {
    let root;
    beforeEach(async () => (root = await fixture(html`<div></div>`)));

    async function started(...faults) {
      const made = prepare(root, ...faults);
      made.run();
      await flush();
      return made;
    }

    for (const pause of [false, true]) {
      it(`takes its properties, definition and place in any order, ${pause ? 'a task apart' : 'in one task'}`, async () => {
        root.hidden = true;
        const attempt = async (order) => {
          const { steps, text, client } = prepare(root);
          for (const step of order) {
            steps[step]();
            if (pause) await flush();
          }
          await flush();
          expect(text(), `${order}`).to.include(words);
          if (!pause) expect(client.calls, `${order}`).to.have.length(calls);
        };
        const all = orders(Object.keys(prepare(root).steps));
        expect(await consoleErrors(() => Promise.all(all.map(attempt)))).to.eql([]);
      });
    }

    it('lets a value set just after the upgrade win over one set before it', async () => {
      const { element, run, text } = prepare(root);
      run();
      Object.assign(element, change);
      await flush();
      expect(text()).to.include(changedWords).and.not.include(words);
    });

    it('works while hidden', async () => {
      const { element, run, text } = prepare(root);
      element.hidden = true;
      run();
      await flush();
      expect(text()).to.include(words);
    });

    it('keeps what it shows, and asks nothing, when moved or put back', async () => {
      const { element, parent, client, text } = await started();
      const before = text();
      const shadow = root.appendChild(create('div')).attachShadow({ mode: 'open' });
      const moves = [() => root.append(element), () => shadow.append(element), () => parent.append(element)];
      for (const move of [...moves, ...moves.map((again) => () => (element.remove(), flush().then(again)))]) {
        await move();
        await flush();
        expect([text(), client.calls.length]).to.eql([before, calls]);
      }
    });

    it('asks nothing while off the page, and catches up on its return', async () => {
      const { element, parent, client, text } = await started();
      element.remove();
      Object.assign(element, change);
      await flush();
      expect(client.calls).to.have.length(calls);
      parent.append(element);
      await flush();
      expect(text()).to.include(changedWords).and.not.include(words);
    });

    it('follows the language of the place that it is moved to', async () => {
      const { element, text } = await started();
      root.appendChild(create('div', { lang: 'zh-CN' })).append(element);
      await flush();
      expect(text()).to.match(/\p{Script=Han}/u);
    });

    if (!calls) return;
    it('lets calls run on through a move, ends them on removal, and asks again on its return', async () => {
      const { parent, client, text } = await started({ hang: true, times: calls });
      root.prepend(parent);
      await flush();
      expect(client.calls).to.have.length(calls);
      expect(text()).not.to.include(words);
      parent.remove();
      await flush();
      root.append(parent);
      await flush();
      expect(client.calls).to.have.length(2 * calls);
      expect(text()).to.include(words);
    });
  });
}
