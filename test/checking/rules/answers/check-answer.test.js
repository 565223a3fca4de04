import { expect } from 'chai';
import fc from 'fast-check';
import { checkAnswer } from '../../../../src/checking/rules/check.ts';
import { claim, claiming, comparison, delivery, NOW, outcome, stating } from './helpers.js';

describe('checkAnswer', () => {
  const cheapest = claim('lowest', 'a', 'price');
  const honest = claiming([cheapest]);
  let snapshot;
  before(async () => (snapshot = await comparison()));

  describe('reading', () => {
    it('takes an object or its JSON text, with the optional keys null or absent', () => {
      const bare = { version: 1, queryId: 'q1', claims: [{ kind: 'lowest', productId: 'a', field: 'price' }] };
      for (const answer of [honest, bare, JSON.stringify(bare, null, 2)]) {
        expect(checkAnswer(answer, snapshot, { now: NOW })).to.eql({
          verdict: 'accepted',
          claims: [cheapest],
          text: '',
          sentences: [],
        });
      }
    });

    it('reads a number as the id that it spells, and lists a repeated claim once', async () => {
      const numbered = await comparison({ 42: { weightGrams: 1 }, '007': { weightGrams: 2 } });
      const claims = [claim('value', 42, 'weightGrams'), claim('value', '42', 'weightGrams', '007')];
      expect(checkAnswer(claiming(claims), numbered, { now: NOW }).claims).to.eql([
        claim('value', '42', 'weightGrams'),
      ]);
      expect(outcome(claiming([claim('value', 7, 'weightGrams')]), numbered)).to.equal('unsupported-claim');
    });

    const cyclic = claiming([]);
    cyclic.claims.push(cyclic);
    const malformed = {
      null: null,
      undefined: undefined,
      'a number': 1,
      'a list': [honest],
      prose: 'Alder is the cheapest.',
      'JSON that breaks off': JSON.stringify(honest).slice(0, -5),
      'a cycle': cyclic,
      'a BigInt': { ...honest, version: 1n },
      'a getter that throws': Object.defineProperty({}, 'version', { enumerable: true, get: () => expect.fail() }),
      'inherited keys': Object.create(honest),
      'another version': { ...honest, version: 2 },
      'no version': { ...honest, version: undefined },
      'no queryId': { ...honest, queryId: null },
      'an unknown key': { ...honest, confidence: 1 },
      'a key of the prototype': { ...honest, constructor: 1 },
      'a __proto__ key': JSON.stringify(honest).replace('{', '{"__proto__":{},'),
      'a figure in a claim': claiming([{ ...cheapest, value: 1 }]),
      'an unknown kind': claiming([claim('best', 'a', 'price')]),
      'a claim that is null': claiming([null]),
      'claims that are no list': claiming(cheapest),
      'text that is no string': { ...honest, text: ['Hello'] },
      'a delivery answer': stating('on-time'),
    };
    for (const [name, answer] of Object.entries(malformed)) {
      it(`rejects ${name} as malformed`, () => expect(outcome(answer, snapshot)).to.equal('malformed'));
    }

    it('names the fault', () => {
      expect(checkAnswer(claiming([cheapest, { ...cheapest, field: true }]), snapshot).message).to.equal(
        'answer.claims[1].field: expected an id, got true',
      );
    });

    it('takes 20,000 characters and no more, in either form', () => {
      const sized = (length) => ({
        ...honest,
        text: ' '.repeat(length - JSON.stringify({ ...honest, text: '' }).length),
      });
      for (const form of [(answer) => answer, JSON.stringify]) {
        expect(outcome(form(sized(20_000)), snapshot)).to.equal('accepted');
        expect(outcome(form(sized(20_001)), snapshot)).to.equal('too-large');
      }
    });

    it('stops reading at the limit', () => {
      let doubled = [];
      for (let depth = 0; depth < 60; depth++) doubled = [doubled, doubled];
      for (const claims of [doubled, new Array(1e8)]) expect(outcome(claiming(claims), snapshot)).to.equal('too-large');
    });

    it('throws on nothing, whatever stands in for the answer or for one of its keys', () => {
      const anything = fc.anything({ withBigInt: true, withDate: true, withMap: true, withNullPrototype: true });
      const key = fc.constantFrom('version', 'queryId', 'claims', 'text');
      const claimKey = fc.constantFrom('kind', 'productId', 'field', 'otherProductId');
      fc.assert(
        fc.property(anything, key, claimKey, (junk, name, inner) => {
          for (const answer of [junk, { ...honest, [name]: junk }, claiming([{ ...cheapest, [inner]: junk }])]) {
            expect(checkAnswer(answer, snapshot, { now: NOW }).verdict).to.be.oneOf(['accepted', 'rejected']);
          }
        }),
        { seed: 5, numRuns: 500 },
      );
    });
  });

  describe('freshness', () => {
    it('rejects an answer to another query', () => {
      expect(outcome({ ...honest, queryId: 'q0' }, snapshot)).to.equal('stale-query');
    });

    it('accepts nothing without a settled comparison or delivery check', () => {
      const others = [
        { status: 'loading' },
        { status: 'idle' },
        { kind: 'records' },
        { kind: 'return' },
        { kind: 'constructor' },
      ].map((change) => ({
        ...snapshot,
        ...change,
      }));
      for (const other of [...others, null, undefined, {}]) expect(outcome(honest, other)).to.equal('stale-query');
    });

    it('expires when now reaches validUntil, given as milliseconds, a Date or a clock', () => {
      const until = Date.parse(snapshot.validUntil);
      for (const form of [Number, (time) => new Date(time), (time) => () => time]) {
        expect(outcome(honest, snapshot, form(until - 1))).to.equal('accepted');
        expect(outcome(honest, snapshot, form(until))).to.equal('stale-query');
      }
      expect(outcome(honest, snapshot, NaN)).to.equal('stale-query');
    });

    it('defaults to the present', () => {
      const lasting = (ms) => ({ ...snapshot, validUntil: new Date(Date.now() + ms).toISOString() });
      expect(checkAnswer(honest, lasting(60_000)).verdict).to.equal('accepted');
      expect(checkAnswer(honest, lasting(-1)).reason).to.equal('stale-query');
    });
  });

  describe('order of reasons', () => {
    it('gives the first reason across the whole comparison answer, not that of the first bad claim', () => {
      const [untrue, unselected] = [claim('lowest', 'b', 'price'), claim('value', 'z', 'price')];
      const faults = [
        ['contradicted-text', { text: 'Alder weighs 2 kg.' }],
        ['false-claim', { claims: [untrue] }],
        ['unsupported-claim', { claims: [untrue, unselected] }],
        ['stale-query', { queryId: 'q0' }],
        ['malformed', { version: 2 }],
        ['too-large', { padding: 'x'.repeat(20_000) }],
      ];
      const answer = { ...honest };
      for (const [reason, fault] of faults) expect(outcome(Object.assign(answer, fault), snapshot)).to.equal(reason);
    });

    it('does the same for a delivery answer', async () => {
      const faults = [
        ['contradicted-text', { text: 'It is out of stock.' }],
        ['wrong-verdict', { verdict: 'unknown' }],
        ['wrong-evidence', { evidence: [] }],
        ['stale-query', { queryId: 'q0' }],
        ['malformed', { verdict: 'guaranteed' }],
      ];
      const [answer, checked] = [stating('on-time'), await delivery()];
      for (const [reason, fault] of faults) expect(outcome(Object.assign(answer, fault), checked)).to.equal(reason);
    });
  });
});
