import { expect } from 'chai';
import { replyTo } from '../../demo/react/src/app/api/chat/script.js';

describe('the Next.js example’s scripted assistant', () => {
  for (const [messages, words] of [
    [['Which costs the most?'], '{{highest price}}'],
    [["what's the CHEAPEST bag"], '{{lowest price}}'],
    [['Which is the least expensive?'], '{{lowest price}}'],
    [['哪款最重？'], '是 {{highest weightGrams}}'],
    [['哪个包容量最小'], '是 {{lowest capacityLiters}}'],
    [['Compare the bags for me'], '{{price of bag-01}}'],
  ]) {
    it(`looks up every bag for “${messages}”`, () => {
      const { text, calls } = replyTo(messages);
      expect(text).to.contain(words);
      expect(calls).to.have.length(6);
    });
  }

  for (const [messages, words] of [
    [['Which is not the cheapest?'], 'did not understand'],
    [['Which is the second heaviest?'], 'did not understand'],
    [['Which is the lightest and cheapest?'], 'did not understand'],
    [['Is the Overnight Pro the cheapest?'], 'did not understand'],
    [['Don’t compare them'], 'did not understand'],
    [['哪款不是最重的？'], '没有听懂'],
    [['200040'], 'did not understand'],
    [['When will the Featherlight arrive?', 'hello'], 'did not understand'],
    [['When will it arrive?'], 'Which bag'],
    [['When will the Featherlight arrive?'], 'Where to?'],
    [['什么时候能到？', 'Featherlight'], '寄到哪里'],
  ]) {
    it(`calls no tool for “${messages.join('”, “')}”`, () => {
      const { text, calls } = replyTo(messages);
      expect(text).to.contain(words);
      expect(calls).to.equal(undefined);
    });
  }

  for (const messages of [
    ['Can you deliver the Featherlight to 200040?'],
    ['When will the Featherlight arrive?', '200040'],
    ['When will it arrive?', 'The Featherlight', 'hello', 'My postcode is ２０００４０.'],
    ['When will the City Commuter arrive in 200040?', 'And the Featherlight?'],
  ]) {
    it(`checks delivery after “${messages.join('”, “')}”`, () => {
      expect(replyTo(messages).calls).to.deep.include([
        'get_delivery',
        { productId: 'bag-03', region: '200040', quantity: 1 },
      ]);
    });
  }
});
