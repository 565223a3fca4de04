import { pageSetup } from '../../../src/elements/shared/dom.ts';
import { declareCampaign } from '../../faults/campaign.js';
import { mountElement } from './element-page.js';

describe('the querying elements, under faults', () => {
  before(pageSetup);
  declareCampaign(mountElement, 90, window.environment);
});
