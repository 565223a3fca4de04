import { declareCampaign } from './campaign.js';
import { mountStore } from './store-page.js';

describe('the query store, under faults', () => declareCampaign(mountStore, 1500, process.env));
