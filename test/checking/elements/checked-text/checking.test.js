import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { createBagTools, createMockClient } from '../../../../src/testing/index.ts';
import { expectAccessible, flush, part, settled } from '../../../helpers/elements.js';
import { shown, verdicts, withEvidence, withSubjects } from './helpers.js';

const kettle = (price) => [{ name: 'Alder', id: 'a', facts: [{ label: 'Price', value: price, unit: 'USD' }] }];

describe('<checked-text>: checking', () => {
  it('shows talk and supported spans as they were written', async () => {
    const { say, element } = await withEvidence();
    const text = 'I love the Featherlight, which costs ¥199. It is the lightest, and it is in stock.';
    expect(await say(text)).to.equal(text);
    expect(verdicts(element)).to.eql(['supported', 'supported', 'supported']);
  });

  it('gives the fact in place of a contradicted span, and a mark in place of an unsupported one', async () => {
    const { say, element } = await withEvidence();
    expect(await say('The Featherlight weighs 620 g. Its strap is 80 cm long.')).to.equal(
      '[the weight of Featherlight is 450 g (corrected)]. [figure not confirmed].',
    );
    expect(verdicts(element)).to.eql(['contradicted', 'unsupported']);
    expect(element.shadowRoot.innerHTML.replace(/<!--.*?-->/g, '')).not.to.match(/620|80 cm/);
    await expectAccessible(element);
  });

  it('words marks in the language of the page', async () => {
    const { say, box } = await withEvidence();
    box.lang = 'zh-CN';
    expect(await say('Featherlight 售价 299 元。')).to.equal('[Featherlight的价格是¥199.00（已更正）]。');
  });

  it('shows an estimate, and not a promise', async () => {
    const { say } = await withEvidence();
    expect(await say('It should arrive tomorrow.')).to.equal('It should arrive tomorrow.');
    expect(await say('It will arrive tomorrow.')).to.equal('[delivery not confirmed].');
  });

  it('knows a region by the label in its picker', async () => {
    const { say, check, element } = await withEvidence();
    await settled(Object.assign(check, { regions: [{ value: 'A', label: 'Hangzhou' }] }));
    await say('It should arrive in Hangzhou tomorrow. It should arrive in Lhasa tomorrow.');
    expect(verdicts(element)).to.eql(['supported', 'unsupported']);
  });

  it('fills references from the evidence, or says unknown', async () => {
    const { say } = await withEvidence();
    expect(await say('{{price of bag-03}}; {{lowest weightGrams}}; {{price of bag-09}}; {{constructor}}')).to.equal(
      'CN¥199.00; Featherlight (450 g); [unknown]; [unknown]',
    );
    expect(await say('{{delivery}}')).to.match(/Kettle.*A.*Should arrive tomorrow/);
  });

  it('leads from a span to its cell, by keyboard', async () => {
    const { say, element, table } = await withEvidence();
    await say('The Featherlight weighs 450 g.');
    expect(part(element, 'span').title).to.equal('Featherlight, Weight: 450 g');
    part(element, 'span').focus();
    await sendKeys({ press: 'Enter' });
    await table.updateComplete;
    await flush();
    expect({ ...table.shadowRoot.activeElement.dataset }).to.include({ product: 'bag-03', field: 'weightGrams' });
  });

  it('opens the fact beside a span that has no cell', async () => {
    const { say, element } = await withSubjects(kettle(49));
    await say('It costs $49.');
    part(element, 'span').click();
    expect(part(element, 'span').title).to.equal('Alder, Price: $49.00');
    await element.updateComplete;
    expect(part(element, 'source').textContent).to.equal('Alder, Price: $49.00');
  });

  it('follows subjects that change, also in a page that was translated', async () => {
    const { say, element } = await withSubjects(kettle(49));
    await say('It is {{price of a}}. The Alder costs $49.');
    const walker = document.createTreeWalker(part(element, 'text'), NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes)
      node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
    expect(await say(element.text, { subjects: kettle(55) })).to.equal(
      'It is $55.00. [the price of Alder is $55.00 (corrected)].',
    );
  });

  for (const place of ['on', 'off']) {
    it(`withdraws spans and references when the evidence of a table ${place} the page expires`, async () => {
      const { say, element, table, clock } = await withEvidence({ revalidate: 'manual' });
      await say('The Featherlight is in stock: {{stock of bag-03}}.', { targets: [table] });
      expect(verdicts(element)).to.eql(['supported', 'supported']);
      if (place === 'off') table.remove();
      await clock.jump(3_600_000);
      await flush();
      expect(shown(element)).to.equal('[stock not confirmed]: [unknown].');
    });
  }

  it('says that it is checking while evidence is on its way, and backs nothing once the table has gone', async () => {
    const { say, element, table } = await withEvidence();
    const tools = createBagTools();
    let open;
    const gate = new Promise((resolve) => (open = resolve));
    table.toolClient = createMockClient({
      ...tools,
      get_product_specs: (args) => gate.then(() => tools.get_product_specs(args)),
    });
    table.refresh();
    expect(await say('The Featherlight weighs 450 g.')).to.equal('[checking…].');
    open();
    await settled(table);
    expect(verdicts(element)).to.eql(['supported']);
    table.remove();
    await flush();
    expect(verdicts(element)).to.eql(['unsupported']);
  });

  it('with strict, shows only the sentences that checkText supports', async () => {
    const { say } = await withSubjects(kettle(49));
    expect(await say('What a beauty! You will love it. The Alder costs $49.', { strict: true })).to.equal(
      '[left out: not confirmed] The Alder costs $49.',
    );
    expect(await say('The Alder costs $49. It is lovely and', { streaming: true })).to.equal('The Alder costs $49.');
  });

  it('refuses a text past the limit, and takes subjects that are unreadable for none', async () => {
    const { say } = await withSubjects('{not json');
    expect(await say('It costs $49.')).to.equal('[figure not confirmed].');
    expect(await say('a'.repeat(20_001))).to.equal('This message is too long to check, so it is not shown.');
  });
});
