import { declareCampaign } from './campaign.js';
import { mountObserver } from './observer-page.js';
import { startLoopback } from './pages/loopback.js';
import { mountObservers } from './pages/observers.js';

describe('the query observer, under faults', () => {
  let loopback;
  before(async () => (loopback = await startLoopback()));
  after(() => loopback.close());
  const overSockets = (shop) => loopback.connect(shop);
  declareCampaign({ mountQuery: mountObserver, mountPage: mountObservers, overSockets }, 1200, process.env);
});
