import { pageSetup } from '../../../src/base/dom.ts';
import { declareCampaign } from '../campaign.js';
import { mountElement } from './element-page.js';
import { mountProviders } from './provider-page.js';

describe('the querying elements, under faults', () => {
  before(pageSetup);
  declareCampaign({ mountQuery: mountElement, mountPage: mountProviders }, 120, window.environment);
});
