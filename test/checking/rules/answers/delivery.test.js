import { expect } from 'chai';
import { delivery, outcome, stating } from './helpers.js';

describe('checkAnswer on a delivery', () => {
  const cases = {
    'on-time': {},
    unavailable: { stock: { quantity: 0 } },
    unknown: { estimate: { latestDate: '2026-11-12' } },
  };
  for (const [due, setup] of Object.entries(cases)) {
    it(`accepts only ${due} where that is the verdict`, async () => {
      const snapshot = await delivery(setup);
      for (const verdict of Object.keys(cases)) {
        expect(outcome(stating(verdict), snapshot)).to.equal(verdict === due ? 'accepted' : 'wrong-verdict');
      }
    });
  }

  it('wants exactly both sources, in any order', async () => {
    const snapshot = await delivery();
    expect(outcome(stating('on-time', { evidence: ['route-1', 'stock-1'] }), snapshot)).to.equal('accepted');
    const wrong = [
      '',
      'stock-1',
      'stock-1 stock-1',
      'stock-1 made-up',
      'stock-1 route-1 made-up',
      'stock-1 route-1 route-1',
    ];
    for (const ids of wrong) {
      const evidence = ids.split(' ').filter(Boolean);
      expect(outcome(stating('on-time', { evidence }), snapshot), ids).to.equal('wrong-evidence');
    }
  });

  it('takes a source that both tools name, once or twice', async () => {
    const snapshot = await delivery({ stock: { sourceId: 'erp' }, estimate: { sourceId: 'erp' } });
    for (const evidence of [['erp'], ['erp', 'erp']]) {
      expect(outcome(stating('on-time', { evidence }), snapshot)).to.equal('accepted');
    }
  });

  it('accepts a correct answer about a call that failed, which cites that call too', async () => {
    const snapshot = await delivery({ stock: { status: 'timeout' } });
    const evidence = snapshot.calls.map(({ sourceId }) => sourceId);
    expect(outcome(stating('unknown', { evidence }), snapshot)).to.equal('accepted');
    expect(outcome(stating('unknown', { evidence: ['route-1'] }), snapshot)).to.equal('wrong-evidence');
  });

  it('lapses at midnight in the shop’s zone, and at the cutoff', async () => {
    const midnight = Date.parse('2026-11-10T00:00:00+08:00');
    const now = midnight - 60_000;
    const lapses = [
      [midnight, await delivery({ now })],
      [now + 1000, await delivery({ now, estimate: { cutoffAt: new Date(now + 1000) } })],
    ];
    for (const [time, snapshot] of lapses) {
      expect(outcome(stating('on-time'), snapshot, time - 1)).to.equal('accepted');
      expect(outcome(stating('on-time'), snapshot, time)).to.equal('stale-query');
    }
  });
});
