import { expect } from 'chai';
import { createShop } from './shop.js';

describe('the example shop’s scripted model', () => {
  let shop;
  before(() => (shop = createShop()).start());
  after(() => shop.remove());

  const products = ['commuter', 'rolltop', 'tote'];

  for (const [question, expected, language = 'en'] of [
    ['Which is the HEAVIEST?', 'The **Rolltop** is the heaviest, at 780 g.'],
    ['Which is the least expensive?', 'The **Market Tote** is the cheapest, at CN¥159.00.'],
    ['Which costs the most?', 'The **Rolltop** is the most expensive, at CN¥399.00.'],
    ['Which weighs the least?', 'The **Market Tote** is the lightest, at 340 g.'],
    ['哪款最重？', '**卷口防水包**最重，为 780 g。', 'zh'],
    ['What’s the most expensive?', 'The **Rolltop** is the most expensive, at CN¥399.00.'],
    ['Which is biggest, the sling or the tote?', 'The **Market Tote** has the largest capacity, at 15 L.'],
    ['Compare the price of the tote and the sling', /price of tote}}\n.*price of sling}}$/],
    ['Which is smallest?', 'The **Market Tote** has the smallest capacity, at 15 L.'],
    ['Is the City Sling the lightest?', 'The **City Sling** is the lightest, at 210 g.'],
    ['How much does the Rolltop weigh?', '- **Rolltop**: {{weightGrams of rolltop}}'],
    ['Is the Weekender lighter than the tote?', /^The figures do not single one out.*Weekender\*\*: \\\[unknown/s],
    ['Which is lightest, and does it arrive tomorrow?', /Market Tote.*lightest.*{{delivery of tote}}$/s],
    [['Which is heaviest?', 'Hello', 'Does it arrive tomorrow?'], '{{delivery of rolltop}}'],
    [['Which is heaviest?', 'Is it in stock?'], '- **Rolltop**: {{stock of rolltop}}'],
    [['Which is lightest, and biggest?', 'When will it arrive?'], /^Which bag do you mean/],
    ['When will it arrive?', '{{delivery of commuter}}'],
    ['Give a wrong answer', /^\\\[Market Tote has the lowest price/],
    ['哪个最便宜', '**帆布托特包**最便宜，为 CN¥159.00。', 'zh'],
    ['哪个最大？', '**卷口防水包**容量最大，为 24 L。', 'zh'],
    ['哪个最轻？明天能到吗？', /最轻，为 340 g.*{{delivery of tote}}$/s, 'zh'],
  ]) {
    it(`answers “${question}”`, async () => {
      const { said } = await shop.ask(question, { products, headers: { 'accept-language': language } });
      expect(said).to[typeof expected === 'string' ? 'equal' : 'match'](expected);
    });
  }

  for (const [question, ids] of [
    ['Which tickets are not closed?', ['A-1042', 'A-1039']],
    ['Tickets other than the open ones', undefined],
    ['Which tickets are not open?', ['A-1027']],
    ['Show open and closed tickets', ['A-1042', 'A-1039', 'A-1027']],
    ['查看未关闭的工单', ['A-1042', 'A-1039']],
    ['Is a-1039 closed?', ['A-1039']],
  ]) {
    it(`finds ${ids ?? 'nothing'} for “${question}”`, async () => {
      const { results } = await shop.ask(question, { headers: await shop.signIn('a') });
      expect(results[0]?.recordIds).to.eql(ids);
    });
  }

  it('says what it can do where it does not understand every word', async () => {
    for (const [question, language = 'en'] of [
      ['Tell me a joke'],
      ['Which is not the cheapest?'],
      ['Which is least heavy?'],
      ['Which is the second lightest?'],
      ['The cheapest except the tote'],
      ['Which is the cheapest in stock?'],
      ['Which isn’t in stock?'],
      ['Does it arrive by Friday?'],
      ['Close A-1042'],
      ['Do not chase A-1042'],
      ['哪个不是最便宜的', 'zh'],
    ]) {
      const { results, said } = await shop.ask(question, { headers: { 'accept-language': language } });
      expect(results, question).to.eql([]);
      expect(said, question).to.match(/^(I can compare|我可以按).*(tickets.|工单。)$/);
    }
  });

  it('asks for what it lacks', async () => {
    expect((await shop.ask('When will it arrive?', { region: null })).said).to.match(/^Where to/);
    expect((await shop.ask('Compare them', { products: [] })).said).to.match(/^Which bag/);
  });

  it('takes a postcode or a name as the answer to its own question, and only then', async () => {
    const nothingChosen = { products: [], productId: null, region: null };
    const { calls, said } = await shop.ask(['When will it arrive?', 'The tote', '100020'], nothingChosen);
    expect([calls.at(-1).args, said]).to.eql([{ productId: 'tote', region: '100020' }, '{{delivery of tote}}']);
    expect((await shop.ask(['Which is cheapest?', '100020'])).said).to.match(/^I can compare/);
  });

  it('is never a silent fallback for a model that is half set up', async () => {
    const broken = createShop({ SHOP_MODEL: 'some-model' });
    const error = await broken.start().catch((error) => error);
    await broken.remove();
    expect(error.message).to.match(/could not start.*SHOP_MODEL_URL/);
  });
});
