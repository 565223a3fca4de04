import { expect, fixture, html, waitUntil } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { expectAccessible, flush, part, parts, textOf } from '../../../helpers/elements.js';
import { verdicts, withProperties } from './helpers.js';

const order = (result, more) => ({ name: 'get_order', args: { id: 'A-20417' }, result, ...more });
const ORDER = { order_id: 'A-20417', status: 'processing', total: 264.5, currency: 'USD' };

describe('<checked-text evidence>', () => {
  it('checks against any tool, and follows a list that is set again', async () => {
    const evidence = [order(ORDER)];
    const { say, element } = await withProperties({ evidence });
    expect(await say('The total is $264.50. Your order has shipped.')).to.match(/^The total is \$264.50. \[.*\]\.$/);
    evidence[0].result = { ...ORDER, status: 'shipped' };
    expect(await say(element.text, { evidence })).to.equal(element.text);
  });

  it('underlines a supported status as it does a figure, and tells its source', async () => {
    const { say, element } = await withProperties({ evidence: [order({ ...ORDER, status: 'shipped' })] });
    await say('The total is $264.50. Your order has shipped.');
    const [figure, status] = parts(element, 'span');
    const [figureLine, statusLine] = [figure, status].map((span) => getComputedStyle(span).textDecorationLine);
    expect([status.dataset.kind, figureLine, statusLine]).to.eql(['status', 'underline', 'underline']);
    status.click();
    await element.updateComplete;
    expect(textOf(part(element, 'source'))).to.contain('Status: shipped');
  });

  it('takes JSON in the attribute, and shows the user’s own figure with no sign of a check', async () => {
    const evidence = JSON.stringify([{ role: 'user', text: 'My budget is $300.' }]);
    const element = await fixture(html`<checked-text evidence=${evidence} text="Your budget is $300."></checked-text>`);
    expect([textOf(part(element, 'text')), verdicts(element)]).to.eql([element.text, []]);
  });

  it('puts one mark in place of a clause with several refused figures', async () => {
    const { say, element } = await withProperties({ evidence: [order(ORDER)] });
    expect(await say('Thanks for waiting. The box is 30 cm by 20 cm.')).to.equal(
      'Thanks for waiting. [figure not confirmed].',
    );
    expect(parts(element, 'mark')).to.have.length(1);
  });

  it('never shows half a reference, even when the stream stops', async () => {
    const { say } = await withProperties({});
    expect(await say('The winner is {{lowest')).not.to.contain('{');
  });

  it('is one stop for Tab, and goes from span to span by the arrow keys', async () => {
    const { say, element } = await withProperties({ evidence: [order(ORDER)] });
    await say('Order A-20417 is processing. The total is $264.50.');
    const spans = parts(element, 'span');
    const state = () => [spans.indexOf(element.shadowRoot.activeElement), spans.map(({ tabIndex }) => tabIndex)];
    spans[0].focus();
    expect(state()).to.eql([0, [0, -1, -1]]);
    for (const press of ['ArrowRight', 'ArrowDown', 'ArrowRight', 'ArrowLeft']) await sendKeys({ press });
    await say(`${element.text} Thanks.`);
    expect(state()).to.eql([1, [-1, 0, -1]]);
  });

  it('tells which result backs a figure, by pointer and by keyboard', async () => {
    const { say, element } = await withProperties({
      evidence: [order(ORDER)],
      strings: { 'tool.get_order': 'Orders' },
    });
    const note = async () => (
      await element.updateComplete,
      await flush(),
      part(element, 'source') && textOf(part(element, 'source'))
    );
    await say('The total is $264.50.');
    part(element, 'span').click();
    expect(await note()).to.match(/Total: \$264.50.*From “Orders”/);
    await expectAccessible(element);
    await sendKeys({ press: 'Escape' });
    expect(await note()).to.equal(null);
    await sendKeys({ press: 'Enter' });
    expect(await note()).to.contain('264.50');
    element.evidence = [];
    expect(await note()).to.equal(null);
  });
});

describe('<checked-text>, on the keys of a tool', () => {
  it('corrects stock without its key, and takes the host’s name for another', async () => {
    const element = await fixture('<checked-text></checked-text>');
    Object.assign(element, {
      strings: { 'field.unit_price': 'Price each' },
      evidence: [{ name: 'search', result: { title: 'Clay Teapot', unit_price: 64.9, on_hand: 3 } }],
      text: 'Only 12 Clay Teapots are left. The Clay Teapot costs $60.',
    });
    await waitUntil(() => element.shownText.includes('64.90'));
    expect(element.shadowRoot.textContent.replace(/[\u2066-\u2069]/g, ''))
      .to.include('Clay Teapot: in stock (3)')
      .and.to.include('price each of Clay Teapot is 64.90');
  });
});

describe('<checked-text>’s marks', () => {
  async function sayOf(result, text, properties) {
    const { say, element } = await withProperties({
      evidence: [order({ order_id: 'A-20417', ...result })],
      ...properties,
    });
    await say(text);
    await waitUntil(() => part(element, 'mark'));
    return { element, said: textOf(part(element, 'text')).replace(/[\u2066-\u2069]/g, '') };
  }

  it('calls no address or code a figure', async () => {
    const { said } = await sayOf({}, 'Write to help@shop.example.\n\nUse the code ZX-9981.\n\nThe box is 30 cm wide.');
    expect(said.match(/\w+(?= not confirmed)/g)).to.eql(['detail', 'detail', 'figure']);
  });

  for (const [result, text, said, strings] of [
    [{ state: 'processing' }, '订单 A-20417 已发货。', 'A-20417的状态是处理中（已更正）'],
    [{ order_status: 'CANCELED' }, '订单 A-20417 已发货。', 'A-20417的状态是已取消（已更正）'],
    [{ status: 'pending' }, '订单 A-20417 已发货。', '状态是等候中', { 'code.pending': '等候中' }],
    [{ name: 'Alder', priceUsd: 49.5 }, 'Alder 售价 $39。', 'Alder的价格是US$49.50'],
  ]) {
    it(`says “${said}” of ${JSON.stringify(result)}`, async () => {
      expect((await sayOf(result, text, { lang: 'zh-CN', strings })).said).to.contain(said);
    });
  }

  it('words a total, and a value that only the host names, in a source', async () => {
    const evidence = [order({ status: 'PAID', grandTotal: 81.5, currency: 'CNY' })];
    const { say, element } = await withProperties({ evidence, lang: 'zh-CN', strings: { 'code.paid': '已付款' } });
    await say('The order has been paid. The total is ¥81.50.');
    await waitUntil(() => parts(element, 'span')[1]);
    expect(
      parts(element, 'span')
        .map(({ title }) => title)
        .join(),
    ).to.match(/状态：已付款.*总计：¥81.50/s);
  });

  it('tells of a refused statement beside a correction', async () => {
    const { said } = await sayOf(ORDER, '订单 A-20417 已发货，明天送达。', { lang: 'zh-CN' });
    expect(said).to.equal('[A-20417的状态是处理中（已更正）；配送未经证实]。');
  });

  it('puts no brackets inside brackets', async () => {
    const { said } = await sayOf(
      { name: 'Birch Teapot', price: 32, currency: 'USD' },
      'The Birch Teapot ($22) is lovely.',
    );
    expect(said).to.equal('The Birch Teapot ([$32.00, corrected]) is lovely.');
  });

  it('opens a correction’s source by pointer and keyboard, and has none for what is unconfirmed', async () => {
    const { element } = await sayOf(ORDER, 'Your order has shipped. Thanks for waiting. The box is 30 cm wide.');
    const note = async () => (await element.updateComplete, await flush(), part(element, 'source')?.textContent);
    expect(parts(element, 'mark').map(({ tabIndex, role }) => [tabIndex, role])).to.eql([
      [0, 'button'],
      [-1, null],
    ]);
    part(element, 'mark').click();
    expect(await note()).to.match(/Status: processing.*From “get order”/);
    await expectAccessible(element);
    await sendKeys({ press: 'Escape' });
    expect(await note()).to.equal(undefined);
    await sendKeys({ press: 'Enter' });
    expect(await note()).to.contain('processing');
  });
});
