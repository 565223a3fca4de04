import { expect, fixture, html } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { createManualClient } from '../../../../src/testing/index.ts';
import { consoleErrors, flush, part, parts, textOf } from '../../../helpers/elements.js';
import { CLASSES, ELEMENTS } from './elements.js';
import { clientWith, create, STATES } from './states.js';
import { TRANSLATORS } from './translators.js';
import { loadAllParts } from './on-use.js';

before(loadAllParts);

const read = (element) => textOf(element.shadowRoot).toUpperCase();

async function show(name, parent) {
  parent ??= await fixture(html`<div></div>`);
  let element;
  await consoleErrors(() => (element = STATES.find((entry) => entry.name === name).show(parent)));
  return element;
}

for (const [does, translate] of Object.entries(TRANSLATORS)) {
  describe(`behind a translator that ${does}`, () => {
    for (const [name, [propertiesOf, , [change]]] of Object.entries(ELEMENTS)) {
      if (name === 'ToolProvider') continue;
      it(`${name} shows what an untouched twin shows, through a change and back`, async () => {
        const parent = await fixture(html`<div></div>`);
        const inputs = [0, 1].map(() => propertiesOf(clientWith(), parent));
        const [element, twin] = inputs.map((given) => parent.appendChild(Object.assign(new CLASSES[name](), given)));
        await flush();
        for (const next of [[change, change], inputs, [change, change]]) {
          translate(element.shadowRoot);
          [element, twin].forEach((each, index) => Object.assign(each, next[index]));
          await flush();
          expect(read(element)).to.equal(read(twin));
        }
      });
    }

    it('every state can still change all its words', async () => {
      for (const { name } of STATES.filter(({ state }) => state !== 'calls')) {
        const pair = [await show(name), await show(name)];
        translate(pair[0].shadowRoot);
        for (const element of pair) element.lang = 'zh-CN';
        await flush();
        expect(read(pair[0]), name).to.equal(read(pair[1]));
      }
    });

    it('a new price and an end of stock show, and the labels stay translated', async () => {
      let result = { price: { amount: 1000, currency: 'USD' }, quantity: 3 };
      const toolClient = { call: () => result };
      const table = await fixture(create('compare-table', { products: 'a', fields: 'price, stock', toolClient }));
      await flush();
      translate(table.shadowRoot);
      result = { price: { amount: 1200, currency: 'USD' }, quantity: 0 };
      await table.refresh();
      await flush();
      expect(parts(table, 'cell').map(textOf)).to.eql(['$12.00', 'Out of stock']);
      expect(parts(table, 'label').map(textOf)).to.eql(['PRICE', 'STOCK']);
    });
  });
}

describe('in another document', () => {
  // WebKit may not bring the styles up to date inside what is not displayed.
  const isStyled = ({ parentElement: parent }) => !parent || getComputedStyle(parent).display !== 'none';
  const looksOf = (element) =>
    [element, ...[...element.shadowRoot.querySelectorAll('*')].filter(isStyled)].map((node) => {
      const { display, borderTopWidth } = node.ownerDocument.defaultView.getComputedStyle(node);
      return `${node.localName} ${display} ${borderTopWidth}`;
    });

  for (const { name } of STATES.filter(({ state }) => state === 'known' || state === 'idle')) {
    it(`${name} keeps its styles, whether it is moved or first shown there, and on its way back`, async () => {
      const { contentDocument } = await fixture(html`<iframe width=${innerWidth}></iframe>`);
      const element = await show(name);
      const home = element.parentNode;
      const looks = looksOf(element);
      for (const parent of [contentDocument.body, home]) {
        parent.append(element);
        await flush();
        expect(looksOf(element)).to.eql(looks);
      }
      expect(looksOf(await show(name, contentDocument.body))).to.eql(looks);
    });
  }
});

describe('a repaint', () => {
  for (const { name } of STATES) {
    it(`${name} leaves the focus on each control`, async () => {
      const element = await show(name);
      const controls = element.shadowRoot.querySelectorAll('a[href], button, input, select, textarea, summary');
      for (const [index, control] of [...controls].filter((node) => node.checkVisibility()).entries()) {
        control.focus();
        element.strings = { retry: `Again ${index}` };
        await flush();
        expect(element.shadowRoot.activeElement === control, control.outerHTML).to.equal(true);
      }
    });
  }

  it('leaves the focus on "Ask again" when the product’s other call settles', async () => {
    const toolClient = createManualClient();
    const table = await fixture(create('compare-table', { products: 'a', fields: 'weightGrams, stock', toolClient }));
    await flush();
    toolClient.calls[1].resolve({ ok: false });
    await flush();
    const button = part(table, 'retry');
    button.focus();
    toolClient.calls[0].resolve({ name: 'Metro', weightGrams: 5 });
    await flush();
    expect(table.shadowRoot.activeElement === button).to.equal(true);
  });

  it('keeps the focus in the element where its control goes', async () => {
    const list = await show('<record-lookup> known');
    part(list, 'open').focus();
    list.reset();
    await flush();
    expect(document.activeElement === list).to.equal(true);
  });

  it('does not follow from a `strings` object that is new but equal', async () => {
    for (const { name } of STATES) {
      const element = await show(name);
      element.strings = { retry: 'Again' };
      await flush();
      const changes = [];
      const observer = new MutationObserver((records) => changes.push(...records));
      observer.observe(element.shadowRoot, { subtree: true, childList: true, characterData: true });
      element.strings = { retry: 'Again' };
      await flush();
      expect(changes.length, name).to.equal(0);
    }
  });
});

describe('on a page with a "/" shortcut', () => {
  let heard;
  const shortcut = (event) => {
    if (event.target.matches('input, textarea')) return;
    heard.push(event.key);
    if (event.key === '/') event.preventDefault();
  };
  beforeEach(() => ((heard = []), document.addEventListener('keydown', shortcut)));
  afterEach(() => document.removeEventListener('keydown', shortcut));

  for (const name of ['<agent-session> idle', '<delivery-check> idle']) {
    it(`${name} keeps what is typed, and lets Escape pass`, async () => {
      const field = (await show(name)).shadowRoot.querySelector('input, textarea');
      field.focus();
      await sendKeys({ type: 's/m' });
      await sendKeys({ press: 'Escape' });
      expect([field.value, heard]).to.eql(['s/m', ['Escape']]);
    });
  }

  it('the shortcut still works from a button', async () => {
    part(await show('<agent-session> idle'), 'send').focus();
    await sendKeys({ type: '/' });
    expect(heard).to.eql(['/']);
  });
});
