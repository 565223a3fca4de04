import { expect } from '@open-wc/testing';
import { expectAccessible, flush, part, parts, record, textOf } from '../../../helpers/elements.js';
import { claim, LIGHTEST, linesOf, shownText, verdictOf, withDelivery, withTable } from './helpers.js';

describe('<checked-answer>, what it shows', () => {
  const faults = [{ tool: 'get_stock', args: { productId: 'bag-02' }, error: 'timeout' }];
  const everyKind = [
    LIGHTEST,
    claim('highest', 'bag-01', 'warrantyYears'),
    claim('lower', 'bag-01', 'price', 'bag-02'),
    claim('higher', 'bag-02', 'weightGrams', 'bag-01'),
    claim('same', 'bag-01', 'warrantyYears', 'bag-03'),
    claim('value', 'bag-01', 'stock'),
    claim('unknown', 'bag-02', 'stock'),
  ];
  const warranty = { key: 'warrantyYears', label: 'Warranty', type: 'number', unit: 'years', group: 'Care' };
  const fields = ['price', 'weightGrams', 'stock', warranty];

  it('words each kind of claim from the evidence, once', async () => {
    const { element, say } = await withTable({ faults, fields });
    await say({ claims: [...everyKind, LIGHTEST] });
    expect(linesOf(element)).to.eql([
      'Featherlight is the lightest, at 450 g',
      'Warranty is highest for City Commuter: 2 years (tied)',
      'City Commuter (CN¥299.00) is cheaper than Overnight Pro (CN¥399.00)',
      'Overnight Pro (780 g) is heavier than City Commuter (620 g)',
      'Warranty is the same for City Commuter and Featherlight: 2 years',
      'Stock for City Commuter: In stock · 12 available',
      'Stock for Overnight Pro: Unknown · Timed out',
    ]);
  });

  it('follows the page’s language, and `strings`', async () => {
    const { box, element, say } = await withTable();
    await say({ claims: [LIGHTEST] });
    box.lang = 'zh-CN';
    await flush();
    expect(linesOf(element)).to.eql(['Featherlight最轻，重 450 g']);
    element.strings = { 'claim.lowest': '{name} wins' };
    await flush();
    expect(linesOf(element)).to.eql(['Featherlight wins']);
  });

  it('shows the digits that tell two rounded values apart', async () => {
    const { element, say } = await withTable({
      fields: [{ key: 'rating', type: 'number', digits: 1 }],
      faults: [
        { args: { productId: 'bag-01' }, result: { name: 'A', rating: 4.51 } },
        { result: { name: 'B', rating: 4.54 } },
      ],
    });
    await say({ claims: [claim('lower', 'bag-01', 'rating', 'bag-02')] });
    expect(linesOf(element)).to.eql(['rating is lower for A (4.51) than for B (4.54)']);
  });

  it('words a delivery answer as the delivery check does', async () => {
    const { element, target, say } = await withDelivery();
    await say({ verdict: 'on-time' });
    expect(linesOf(element)).to.eql([`To A: ${textOf(part(target, 'verdict'))}`]);
  });

  it('shows nothing of a rejected answer but why, and leaves the table alone', async () => {
    const { element, target, say } = await withTable();
    const before = target.snapshot;
    element.showText = true;
    await say({ claims: [LIGHTEST, claim('value', 'bag-99', 'price')], text: 'Featherlight weighs 450 g.' });
    expect(verdictOf(element)).to.equal('rejected/unsupported-claim');
    expect(shownText(element)).to.include('the data cannot confirm');
    expect(element.shadowRoot.innerHTML).not.to.match(/Featherlight|bag-/);
    expect(target.snapshot).to.equal(before);
  });

  it('shows text only with show-text, marked, and without its unsupported sentences', async () => {
    const { element, say } = await withTable();
    await say({ claims: [], text: 'Featherlight weighs 450 g. It never wears out.' });
    expect(shownText(element)).to.equal('The answer has no checked facts to show');
    element.setAttribute('show-text', '');
    await flush();
    expect(textOf(part(element, 'text'))).to.equal(
      'In the assistant’s words Featherlight weighs 450 g. Sentences left out for lack of evidence: 1',
    );
    element.setAttribute('show-text', 'false');
    await flush();
    expect(part(element, 'text')).to.equal(null);
  });

  it('keeps markup as text, in a claim and in a sentence', async () => {
    const name = '<img src=x> Tote';
    const { element, say } = await withTable({ products: [{ id: 'bag-01', name }] });
    element.showText = true;
    await say({ claims: [claim('value', 'bag-01', 'weightGrams')], text: `${name} weighs 620 g. <img src=y> Buy it.` });
    expect(linesOf(element)).to.eql([`${name} weighs 620 g`]);
    expect(element.shadowRoot.querySelector('img')).to.equal(null);
  });

  it('is accessible in each state', async () => {
    const { element, say } = await withTable({ faults, fields });
    element.showText = true;
    await expectAccessible(element);
    await say({ claims: everyKind, text: 'Featherlight weighs 450 g. It never wears out.' });
    await expectAccessible(element);
    await say({ claims: null });
    await expectAccessible(element);
  });

  describe('“See the data”', () => {
    const lit = (target) =>
      target.shadowRoot
        .getAnimations()
        .map(({ effect }) => effect.target)
        .filter(({ part }) => part.length);
    const where = ({ dataset }) => `${dataset.product} ${dataset.field}`;

    for (const layout of ['columns', 'rows']) {
      it(`outlines the cells that a claim rests on and focuses its own, in ${layout}`, async () => {
        const { element, target, say } = await withTable({ layout });
        await say({ claims: [claim('higher', 'bag-02', 'price', 'bag-01')] });
        part(element, 'show').click();
        await target.updateComplete;
        await flush();
        expect(lit(target).map(where)).to.have.members(['bag-01 price', 'bag-02 price']);
        expect(where(target.shadowRoot.activeElement)).to.equal('bag-02 price');
        expect(getComputedStyle(lit(target)[0]).outlineStyle).to.equal('solid');
      });
    }

    it('uncovers cells that the differences switch and a closed group hide', async () => {
      const { element, target, say } = await withTable({ fields });
      const changes = record(target, 'differences-change');
      part(target, 'group').querySelector('button').click();
      target.differencesOnly = true;
      await say({ claims: [claim('highest', 'bag-02', 'warrantyYears')] });
      expect(parts(target, 'cell', '[data-field=warrantyYears]')).to.eql([]);
      part(element, 'show').click();
      await flush();
      expect(lit(target)).to.have.length(3);
      expect(changes).to.eql([{ differencesOnly: false }]);
    });

    it('unfolds a delivery check’s cards, or goes to the verdict of a compact one', async () => {
      const { element, target, say } = await withDelivery({ collapsed: true });
      await say({ verdict: 'on-time' });
      part(element, 'show').click();
      await flush();
      expect(lit(target)).to.have.members(parts(target, 'evidence'));
      expect(target.shadowRoot.activeElement).to.equal(part(target, 'evidence'));
      target.compact = true;
      await flush();
      part(element, 'show').click();
      await flush();
      expect(target.shadowRoot.activeElement).to.equal(part(target, 'verdict'));
    });
  });
});
