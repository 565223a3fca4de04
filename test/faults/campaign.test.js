import { declareCampaign } from './campaign.js';
import { mountStore } from './store-page.js';

describe('the query store, under faults', () => declareCampaign(mountStore, 900, process.env));
