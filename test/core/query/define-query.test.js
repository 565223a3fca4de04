import { expect } from 'chai';
import * as z from 'zod/mini';
import { createToolClient, defineQuery, runQuery } from '../../../src/entries/core.ts';
import { NOW, stateOf } from '../../helpers/core.js';

const clock = () => NOW;
const answering = (result) => createToolClient({ get_return: () => result }, { clock });
const returnQuery = (call, derive = (_, [evidence]) => ({ evidence })) =>
  defineQuery({
    kind: 'return',
    calls: ({ returnId }) => (returnId ? [{ name: 'get_return', args: { returnId }, maxAge: 300_000, ...call }] : []),
    derive,
  });
const run = (query, client, options) => runQuery(query, { returnId: 'R-7' }, { client, ...options });

describe('a query of the host’s own', () => {
  it('gives the shared snapshot and what derive made, as frozen JSON', async () => {
    const query = returnQuery({}, ({ returnId }, [{ value }], now) => ({ returnId, by: value?.refundBy, now }));
    const snapshot = await run(query, answering({ refundBy: '2026-11-12' }), { queryId: 'q' });
    expect(snapshot).to.include({ kind: 'return', queryId: 'q', status: 'settled', returnId: 'R-7', by: '2026-11-12' });
    expect(snapshot).to.include({ now: NOW, validUntil: new Date(NOW + 300_000).toJSON() });
    expect(snapshot.calls[0]).to.deep.include({ name: 'get_return', args: { returnId: 'R-7' }, state: 'known' });
    expect(JSON.parse(JSON.stringify(snapshot))).to.eql(snapshot);
    expect(snapshot.calls[0].args).to.be.frozen;
  });

  it('is idle with no calls', async () => {
    const snapshot = await runQuery(returnQuery(), {}, { client: answering({}) });
    expect(snapshot).to.deep.include({ status: 'idle', queryId: null, calls: [] });
  });

  it('cannot overwrite the shared keys', async () => {
    const query = returnQuery({}, () => ({ kind: 'delivery', status: 'idle', calls: [], validUntil: null }));
    const snapshot = await run(query, answering({}));
    expect([snapshot.kind, snapshot.status, snapshot.calls.length]).to.eql(['return', 'settled', 1]);
    expect(snapshot.validUntil).to.be.a('string');
  });

  for (const [result, evidence] of [
    [
      { days: 2, checkedAt: NOW - 300_001 },
      { state: 'unknown', reason: 'stale' },
    ],
    [
      { ok: false, reason: 'denied', days: 0 },
      { state: 'blocked', reason: 'denied' },
    ],
    [
      { success: false, days: 0 },
      { state: 'unknown', reason: 'failed' },
    ],
    [null, { state: 'unknown', reason: 'not-found' }],
  ]) {
    it(`is given no value for ${JSON.stringify(result)}`, async () => {
      expect((await run(returnQuery(), answering(result))).evidence).to.eql(evidence);
    });
  }

  it('takes the value that a schema gives back, also where the schema allows no other keys', async () => {
    const query = returnQuery({ schema: z.strictObject({ days: z.coerce.number() }) });
    const { evidence } = await run(query, answering({ days: '2', checkedAt: NOW, sourceId: 'erp' }));
    expect(evidence).to.eql({ state: 'known', value: { days: 2 } });
  });

  const standard = (validate) => ({ '~standard': { validate } });
  for (const [name, schema, message] of [
    ['refuses the result', z.object({ days: z.number() }), /^days: /],
    ['throws', standard(() => null.days), /^schema: /],
    ['is asynchronous', standard(() => Promise.reject(new Error('late'))), /not synchronous/],
    ['is none', {}, /^schema: /],
  ]) {
    it(`is invalid-result where its schema ${name}`, async () => {
      const { calls, evidence } = await run(returnQuery({ schema }), answering({ days: 'two' }));
      expect(evidence).to.eql({ state: 'unknown', reason: 'invalid-result' });
      expect(calls[0].message).to.match(message);
    });
  }

  it('names the fault where derive throws', async () => {
    const snapshot = await run(
      returnQuery({}, (_, [{ value }]) => ({ days: value.days })),
      answering(null),
    );
    expect(snapshot.status).to.equal('settled');
    expect(snapshot.problem.message).to.match(/^derive: /);
  });

  it('names a changesAt that it cannot read, and takes a lacking one for none', async () => {
    const problemOf = async (changesAt) =>
      (
        await run(
          returnQuery({}, () => ({ changesAt })),
          answering({}),
        )
      ).problem;
    expect((await problemOf('2026-11-09T10:00')).message).to.match(/changesAt needs a time and an offset/);
    for (const none of [undefined, null, '', NaN, Infinity]) expect(await problemOf(none)).to.equal(undefined);
  });

  const nested = (depth) => Array.from({ length: depth }).reduce((inner) => ({ inner }), {});
  for (const [name, call, message] of [
    ['has no name', { name: ' ' }, /^calls\[0\]/],
    ['has an unreadable maxAge', { maxAge: 'soon' }, /maxAge/],
    ['has arguments 4,000 deep', { args: nested(4000) }, /nested/],
  ]) {
    it(`refuses a call that ${name}`, async () => {
      const { status, problem, calls } = await run(returnQuery(call), answering({}));
      expect([status, problem.reason, calls]).to.eql(['settled', 'invalid-arguments', []]);
      expect(problem.message).to.match(message);
    });
  }

  it('refuses the name of one of the kit’s kinds', () => {
    expect(() => defineQuery({ kind: 'delivery', calls: () => [], derive: () => ({}) })).to.throw(TypeError, /^kind/);
  });

  it('rejects on abort', async () => {
    const controller = new AbortController();
    const running = run(returnQuery(), { call: () => new Promise(() => {}) }, { signal: controller.signal });
    controller.abort('left');
    expect(await running.catch((reason) => reason)).to.equal('left');
  });
});

describe('a client at fault', () => {
  const boom = () => {
    throw new Error('Boom');
  };
  for (const [name, client, message] of [
    ['a clock that gives an ISO string', { clock: () => new Date().toJSON() }, /^clock: expected milliseconds/],
    ['a clock that throws', { clock: boom }, /^clock: Boom/],
    ['a clock that gives nothing', { clock() {} }, /^clock: /],
    ['a has() that throws', { has: boom }, /Boom/],
    ['a call that is no function', { call: 1 }, /call/],
  ]) {
    it(`fails its own query with ${name}`, async () => {
      const { status, calls } = await run(returnQuery(), { call: () => ({}), ...client });
      expect([status, stateOf(calls[0])]).to.eql(['settled', 'unknown/failed']);
      expect(calls[0].message).to.match(message);
    });
  }
});
