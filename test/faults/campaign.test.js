import { declareCampaign } from './campaign.js';
import { mountObserver } from './observer-page.js';

describe('the query observer, under faults', () => declareCampaign(mountObserver, 900, process.env));
