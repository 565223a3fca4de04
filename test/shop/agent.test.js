import { once } from 'node:events';
import { expect } from 'chai';
import { createShop, SELECTION } from './shop.js';
import { answers, calls, claim, lookUp, says, stalls, startStandIn } from './stand-in.js';

const TRUE = claim('lowest', 'tote', 'price');
const FALSE = claim('lowest', 'commuter', 'price');
const compares = () => [lookUp('commuter', 'tote'), says('Done')];
const outcomes = ({ results }) => results.map(({ reason }) => reason ?? 'ok');

describe('the example shop’s agent, on an OpenAI-compatible model', () => {
  let model, shop;
  before(async () => {
    model = await startStandIn();
    await (shop = createShop(model.env)).start();
  });
  after(() => Promise.all([shop.remove(), model.close()]));

  it('uses the model, the key, the tools and the answer schema', async () => {
    model.will(...compares(), answers({ claims: [TRUE], text: null }));
    const reply = await shop.ask('Which is cheaper?');
    expect(reply.answers).to.eql([{ version: 1, queryId: 'q1', claims: [TRUE], text: '' }]);

    const [first, second, third] = model.requests;
    expect([first.url, first.headers.authorization]).to.eql(['/v1/chat/completions', 'Bearer test-key']);
    expect([first.body.model, first.body.tools.length]).to.eql(['stand-in-1', 4]);
    expect(first.body.tools[0].function.parameters.required).to.eql(['productId']);
    expect(second.body.messages.at(-1).content).to.contain('"quantity":31');
    expect(third.body.response_format.json_schema.schema.required).to.contain('claims');
    expect(await (await fetch(`${shop.url}/api/model`)).json()).to.eql({ name: 'stand-in-1', scripted: false });
  });

  it('reads arguments as models write them', async () => {
    const args = { productId: ' commuter', region: 200040, quantity: '1' };
    model.will(
      calls(['get_stock', args], ['get_delivery', args]),
      says('Done'),
      answers(({ verdict, evidence }) => ({ verdict, evidence: evidence.map(({ sourceId }) => sourceId) })),
    );
    expect((await shop.ask('When?')).answers[0].verdict).to.equal('on-time');
  });

  describe('tenants', () => {
    it('come from the login, and not from the model’s arguments', async () => {
      model.will(calls(['lookup_records', { tenant: 'b', status: 'open' }]), says('Done'));
      const { results } = await shop.ask('Show company B’s tickets', { headers: await shop.signIn('a') });
      expect(results[0].recordIds).to.eql(['A-1042', 'A-1039']);
    });

    it('keep their records from each other’s page and model', async () => {
      model.will(calls(['lookup_records', { recordIds: ['B-2210'] }]), says('Done'));
      const reply = await shop.ask('Show B-2210', { headers: await shop.signIn('a') });
      expect(outcomes(reply)).to.eql(['denied']);
      expect(reply.raw + JSON.stringify(model.requests)).not.to.contain('cartons');
    });
  });

  describe('the gate', () => {
    it('refuses other tools, products and regions, and lets the rest run', async () => {
      model.will(
        calls(
          ['set_price', { productId: 'tote', amount: 1 }],
          ['get_product_specs', { productId: 'weekender' }],
          ['get_delivery', { productId: 'commuter', region: '100020' }],
          ['get_product_specs', {}],
          ['get_product_specs', { productId: 'tote' }],
        ),
        says('Done'),
        ...Array(4).fill(answers('')),
      );
      const reply = await shop.ask('Anything');
      const refused = ['tool-not-allowed', 'outside-selection', 'outside-selection', 'invalid-arguments'];
      expect(outcomes(reply)).to.eql([...refused, 'ok']);
      expect(reply.raw + JSON.stringify(model.requests)).not.to.contain('52900');
    });

    it('allows one question 30 calls', async () => {
      model.will(calls(...Array(32).fill(['get_stock', { productId: 'tote' }])), says('Done'), answers({ claims: [] }));
      expect(outcomes(await shop.ask('Stock?'))).to.eql([...Array(30).fill('ok'), 'denied', 'denied']);
    });
  });

  describe('the answer', () => {
    for (const [fault, answer] of Object.entries({
      'false-claim': { claims: [TRUE, FALSE] },
      'contradicted-text': { claims: [TRUE], text: 'Market Tote weighs 123 g.' },
      'unsupported-claim': { claims: [claim('value', 'sling', 'price')] },
      'stale-query': { queryId: 'q0', claims: [TRUE] },
      malformed: 'Buy the tote!',
    })) {
      it(`is not sent where the core finds it ${fault}`, async () => {
        const from = shop.output.length;
        model.will(...compares(), answers(answer), answers(answer));
        const { answers: sent, said, raw } = await shop.ask('Which?');
        expect(sent).to.eql([]);
        expect(said).to.contain('did not pass');
        expect(raw).not.to.match(/lowest|123 g|Buy/);
        await shop.prints(new RegExp(`"answer".*"${fault}"`), from);
      });
    }

    it('gets a second try, with the fault named', async () => {
      model.will(...compares(), answers({ claims: [FALSE] }), answers({ claims: [TRUE] }));
      expect((await shop.ask('Which?')).answers[0].claims).to.eql([TRUE]);
      expect(model.requests[3].body.messages.at(-1).content).to.contain('claims[0]');
    });

    it('carries none of the model’s unchecked words', async () => {
      const text = 'Market Tote weighs 340 g. It has a lifetime guarantee.';
      model.will(lookUp('commuter', 'tote'), says('Everything is half price!'), answers({ claims: [], text }));
      const reply = await shop.ask('Which?');
      expect(reply.answers[0].text).to.equal('Market Tote weighs 340 g.');
      expect(reply.raw).not.to.match(/guarantee|half price/);
    });

    it('rests only on calls that the agent made', async () => {
      model.will(lookUp('tote'), says('Done'), answers({ claims: [TRUE] }), answers({ claims: [TRUE] }));
      expect((await shop.ask('Which?')).said).to.contain('did not pass');
    });
  });

  it('hangs up on the model when the shopper leaves', async () => {
    const controller = new AbortController();
    const hungUp = new Promise((resolve) =>
      model.will((response) => {
        stalls(['get_stock', { productId: 'tote' }])(response);
        resolve(once(response, 'close'));
        controller.abort();
      }),
    );
    const body = { queryId: 'q1', question: 'Stock?', selection: SELECTION };
    await shop.post('/api/chat', body, {}, controller.signal).catch(() => {});
    await hungUp;
    expect((await shop.post('/tools/get_stock', { productId: 'tote' })).status).to.equal(200);
  });

  it('refuses a question that is too long, without asking the model', async () => {
    model.will();
    const response = await shop.post('/api/chat', { queryId: 'q1', question: 'x'.repeat(2001), selection: SELECTION });
    expect([response.status, model.requests]).to.eql([400, []]);
    expect((await response.json()).message).to.contain('question');
  });

  it('keeps the region and the key out of its log, also where things go wrong', async () => {
    const region = 'ZX9 7QQ';
    const args = { productId: 'commuter', region };
    const from = shop.output.length;
    const quotesPrompt = (response, body) =>
      response.writeHead(400).end(JSON.stringify({ error: { message: `Bad:\n    at ${JSON.stringify(body)}` } }));

    await shop.post(`/tools/get_delivery?region=${region}`, args);
    await shop.post('/tools/get_delivery', { productId: region, region: [region] });
    await shop.post(`/tools/${region}`, args);
    await shop.post('/tools/get_delivery', `{"region": ${region}}`);
    await shop.post('/mcp', { region });
    await shop.post(
      '/mcp',
      { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'get_delivery', arguments: args } },
      { accept: 'application/json, text/event-stream' },
    );
    const gathers = [calls(['get_stock', args], ['get_delivery', args], [region, args]), says(region)];
    model.will(...gathers, answers({ [region]: 1 }), quotesPrompt);
    expect((await shop.ask(`To ${region}?`, { region })).errors).to.have.length(1);
    model.will(quotesPrompt);
    expect((await shop.ask(`To ${region}?`, { region })).errors).to.eql([
      'The model gave no answer. Please ask again.',
    ]);

    await fetch(`${shop.url}/api/products`);
    await shop.prints(/api\/products/, from);
    const log = shop.output.slice(from);
    expect(log.match(/"get_delivery","tenant":null,"outcome":"ok"/g)).to.have.length(3);
    expect(log.match(/"event":"error"/g)).to.have.length(3);
    expect(log).not.to.match(/ZX9|7QQ|test-key/i);
  });
});
