// Long runs of one piece are what makes a pattern backtrack. A reader that takes quadratic time hangs on these.
import { expect } from 'chai';
import fc from 'fast-check';
import { checkText, createSessionStore } from '../../src/entries/core.ts';
import { readMoney } from '../../src/core/values/money.ts';
import { readDate, readInstant } from '../../src/core/values/time.ts';
import { agUi } from '../../src/chat/protocols/ag-ui/index.ts';
import { aiSdk } from '../../src/chat/protocols/ai-sdk/index.ts';
import { tansr } from '../../src/chat/protocols/tansr/index.ts';
import { blocksIn } from '../../src/sources/json-ld/blocks.ts';
import { createJsonLdClient } from '../../src/sources/json-ld/index.ts';

const check = (property, runs) => fc.assert(property, { seed: 8, numRuns: Number(process.env.FUZZ_RUNS ?? runs) });

/** A few pieces, then one or two of them over and over, then a few more. */
function longText(pieces, length = 200_000) {
  const some = (minLength, maxLength) =>
    fc.array(fc.constantFrom(...pieces), { minLength, maxLength }).map((chosen) => chosen.join(''));
  return fc.noShrink(
    fc.tuple(some(0, 4), some(1, 2), some(0, 2)).map(([a, run, b]) => a + run.repeat(length / run.length) + b),
  );
}

const FIGURES = ['1', '000', '.', ',', ' ', '-', '+', 'e', '\n', 'x'];

describe('readers, on long repetitive text', function () {
  this.timeout(process.env.FUZZ_RUNS ? 0 : 60_000);

  it('read an instant or a date, or nothing', () => {
    const text = longText([...FIGURES, '2026-11-08', '2026-11-08T10:00:00.', 'T', ':', 'Z', '[', '/', '年']);
    check(
      fc.property(text, (given) => {
        expect(readInstant(given) ?? 0).to.be.finite;
        expect(readDate(given) ?? '2026-11-08').to.match(/^\d{4}-\d\d-\d\d$/);
      }),
      100,
    );
  });

  it('read money as whole minor units, or nothing', () => {
    check(
      fc.property(longText(FIGURES), (text) => {
        for (const given of [text, { amount: text, currency: 'USD' }, { amount: 1, currency: text, from: text }]) {
          expect(readMoney(given, 'USD')?.amount ?? 0).to.satisfy(Number.isSafeInteger);
        }
      }),
      100,
    );
  });

  it('read a JSON-LD product whatever its values', () => {
    const pieces = [...FIGURES, '&', '&#', 'amp', ';', '/', '#', ':', '_', 'T', 'kg', 'https://shop.example/'];
    return check(
      fc.asyncProperty(longText(pieces), async (text) => {
        const all = (keys) => Object.fromEntries(keys.split(' ').map((key) => [key, text]));
        const offers = { ...all('price availability inventoryLevel priceValidUntil url'), priceCurrency: 'USD' };
        const data = { ...all('name weight image url'), '@type': ['Product', text], sku: 'a', offers };
        const client = createJsonLdClient({ data: JSON.stringify(data) });
        const ask = (name, productId) => client.call(name, { productId }, { signal: new AbortController().signal });
        expect(await ask('get_product_specs', 'a')).to.have.property('checkedAt');
        expect(await ask('get_stock', 'a')).to.have.property('checkedAt');
        await ask('get_stock', 'https://shop.example/b').catch(({ reason }) => expect(reason).to.be.a('string'));
      }),
      15,
    );
  });

  it('find the JSON-LD blocks of a damaged page', () => {
    const pieces = [
      '<script',
      '<script type="application/ld+json">',
      '</script',
      '<!--',
      '-->',
      '>',
      '[',
      '{"a":',
      ' ',
    ];
    check(
      fc.property(longText(pieces), (html) => {
        expect(createJsonLdClient({ data: blocksIn(html) }).has('get_stock')).to.equal(true);
      }),
      100,
    );
  });

  it('keep a session whatever the text of its events', () => {
    const eventsOf = (text) => [
      text,
      { type: 'RUN_STARTED', runId: 'r', timestamp: text },
      { type: 'TOOL_CALL_START', toolCallId: 'a', toolCallName: 'get_stock' },
      { type: 'TOOL_CALL_ARGS', toolCallId: 'a', delta: text },
      { type: 'TOOL_CALL_END', toolCallId: 'a' },
      { type: 'TOOL_CALL_RESULT', toolCallId: 'a', content: text },
      { type: 'tool-input-available', toolCallId: 'a', toolName: 'get_stock', input: text },
      { type: 'tool-output-available', toolCallId: 'a', output: text },
      { type: 'tool.completed', toolCallId: 'a', content: text, ts: text },
    ];
    const nest = (open, close) => `${open.repeat(50_000)}1${close.repeat(50_000)}`;
    const nested = fc.constantFrom(nest('[', ']'), nest('{"a":', '}'));
    check(
      fc.property(fc.oneof(longText([...FIGURES, '[', ']', '{"a":', '}', '"', '\\']), nested), (text) => {
        for (const reader of [agUi(), aiSdk(), tansr()]) {
          const store = createSessionStore(reader);
          for (const event of eventsOf(text)) store.push(event);
          expect(JSON.stringify(structuredClone(store.snapshot))).to.equal(JSON.stringify(store.snapshot));
        }
      }),
      15,
    );
  });

  it('check a text to its end', () => {
    const pieces = [...FIGURES, 'Metro ', 'weighs ', '780 g', 'and ', 'not ', '(', '"', '。', '万', '比', '$', '*'];
    const subjects = [{ name: 'Metro', facts: [{ label: 'weight', value: 780, unit: 'g' }] }];
    check(
      fc.property(longText(pieces, 990), fc.constantFrom('', '. '), (sentence, gap) => {
        const text = `${sentence}${gap}`.repeat(20);
        expect(checkText(text, subjects).at(-1).end).to.equal(text.length);
      }),
      15,
    );
  });
});
