import { expect, fixture } from '@open-wc/testing';
import { consoleErrors, parts, textOf } from '../../helpers/elements.js';
import { LIMITS, mount, painted, refusalOf } from './limits.js';

describe('an element past a limit', () => {
  for (const [name, { limit, tag, hook, inputs }] of Object.entries(LIMITS)) {
    it(`says so at ${limit + 1} ${name}, and works again at ${limit}`, async () => {
      const element = await mount(await fixture('<div></div>'), tag);
      await consoleErrors(() => Object.assign(element, inputs(limit + 1)).updateComplete.then(painted));
      const refusal = refusalOf(element, hook);
      expect(textOf(refusal)).to.match(/too (large|long)/i);
      expect(refusal.getBoundingClientRect().height).to.be.above(0);
      if (hook === 'status') expect(parts(element, 'row')).to.have.length(0);

      await Object.assign(element, inputs(limit)).updateComplete;
      await painted();
      expect(!!refusalOf(element, hook)).to.equal(false);
      expect(element.result?.verdict ?? element.snapshot.status).to.be.oneOf(['accepted', 'settled']);
      if (hook !== 'answer') expect(parts(element, 'row')).to.have.length.above(0);
    });
  }
});
