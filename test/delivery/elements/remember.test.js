import { expect, fixture } from '@open-wc/testing';
import { flush, part } from '../../helpers/elements.js';
import { choose, mount, words } from './helpers.js';

const KEY = 'grounded-elements:region';

/** As the first release with `remember` wrote it. Every later one must read it. */
const FORMAT_1 = '{"version":1,"region":"10115"}';

const remembering = async (properties) => (await mount({ region: null, remember: true, ...properties })).check;
const regionsOf = (...checks) => checks.map(({ snapshot }) => snapshot.region);

describe('<delivery-check remember>', () => {
  const { getItem, setItem } = Storage.prototype;
  beforeEach(() => localStorage.removeItem(KEY));
  afterEach(() => {
    Object.assign(Storage.prototype, { getItem, setItem });
    localStorage.removeItem(KEY);
  });

  it('reads and writes stored format 1', async () => {
    localStorage.setItem(KEY, FORMAT_1);
    const check = await remembering();
    expect([...regionsOf(check), check.region, part(check, 'region').value]).to.eql(Array(3).fill('10115'));
    await choose(check, '');
    expect(localStorage.getItem(KEY)).to.equal(null);
    await choose(check, '10115');
    expect(localStorage.getItem(KEY)).to.equal(FORMAT_1);
  });

  it('shares the last choice with every check that remembers and has no region of the host’s', async () => {
    const [one, other, hosts] = [await remembering(), await remembering(), await remembering({ region: 'H' })];
    const forgetful = await remembering({ remember: false });
    await choose(one, 'A');
    await choose(other, 'B');
    expect(regionsOf(one, other, hosts, forgetful)).to.eql(['B', 'B', 'H', null]);
    expect(part(one, 'region').value).to.equal('B');
    await choose(hosts, 'C');
    expect(regionsOf(one, hosts)).to.eql(['C', 'C']);
  });

  it('stores nothing without it, and never the host’s region', async () => {
    await choose(await remembering({ remember: false }), 'A');
    await remembering({ region: 'H' });
    expect(localStorage.getItem(KEY)).to.equal(null);
  });

  it('follows another tab', async () => {
    const check = await remembering();
    const { contentWindow } = await fixture('<iframe title="Another tab"></iframe>');
    const heard = new Promise((resolve) => addEventListener('storage', resolve, { once: true }));
    contentWindow.localStorage.setItem(KEY, FORMAT_1);
    await heard;
    await flush();
    expect(regionsOf(check)).to.eql(['10115']);
  });

  it('gives a picker only a region that it lists', async () => {
    localStorage.setItem(KEY, FORMAT_1);
    const pickers = [await remembering({ regions: 'north, south' }), await remembering({ regions: '10115' })];
    expect(regionsOf(...pickers)).to.eql([null, '10115']);
  });

  const CITIES = [{ value: 'cn-sh', label: 'Shanghai' }];

  it('keeps a picker’s entry and a postcode apart, on this page and the next', async () => {
    const [picker, field] = [await remembering({ regions: CITIES }), await remembering()];
    const compact = await remembering({ compact: true });
    await choose(picker, 'cn-sh');
    expect([...regionsOf(picker, field, compact), words(compact, 'order')]).to.eql([
      'cn-sh',
      null,
      'cn-sh',
      'To Shanghai',
    ]);
    await choose(field, '10115');
    expect(regionsOf(picker, field, compact)).to.eql(['cn-sh', '10115', '10115']);
    // Another text, so that it is read as a new page would read it.
    localStorage.setItem(KEY, `${localStorage.getItem(KEY)} `);
    expect(regionsOf(await remembering({ regions: CITIES }), await remembering())).to.eql(['cn-sh', '10115']);
  });

  it('puts no picker’s entry in the field of a compact check that has one', async () => {
    const [picker, compact] = [await remembering({ regions: CITIES }), await remembering({ compact: true })];
    await choose(compact, '10115');
    await choose(picker, 'cn-sh');
    expect([...regionsOf(compact), part(compact, 'region').value]).to.eql(['10115', '10115']);
  });

  it('asks for a postcode in a compact check whose tools refuse a picker’s entry', async () => {
    await choose(await remembering({ regions: CITIES }), 'cn-sh');
    const { check, answer } = await mount({ region: null, remember: true, compact: true });
    await answer({}, { ok: false, reason: 'invalid-region' });
    expect([words(check, 'verdict'), part(check, 'region').value]).to.eql(['Where should it go?', '']);
  });

  it('takes a postcode into no other country than the host’s for which it was typed', async () => {
    const [german, american] = [await remembering({ country: 'de' }), await remembering({ country: 'US' })];
    const anywhere = await remembering();
    await choose(german, '80331');
    expect([...regionsOf(german, american, anywhere), anywhere.snapshot.country]).to.eql([
      '80331',
      null,
      '80331',
      'DE',
    ]);
  });

  for (const [stored, after] of [
    ['{"version":2,"region":"X"}', '{"version":2,"region":"X"}'],
    ['{"version":1,"region":{}}', '{"version":1,"region":"A"}'],
    ['not JSON', '{"version":1,"region":"A"}'],
  ]) {
    it(`remembers where ${stored} was stored, and leaves ${after}`, async () => {
      localStorage.setItem(KEY, stored);
      const checks = [await remembering(), await remembering()];
      expect(regionsOf(...checks)).to.eql([null, null]);
      await choose(checks[0], 'A');
      expect([...regionsOf(...checks), localStorage.getItem(KEY)]).to.eql(['A', 'A', after]);
    });
  }

  it('remembers in memory where storage is refused', async () => {
    const checks = [await remembering(), await remembering()];
    Storage.prototype.getItem = Storage.prototype.setItem = () => {
      throw new DOMException('', 'SecurityError');
    };
    await choose(checks[0], 'A');
    expect(regionsOf(...checks)).to.eql(['A', 'A']);
    await choose(checks[0], '');
  });
});
