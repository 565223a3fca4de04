/* global problems */
import { expect } from 'chai';
import { inEachEngine } from '../helpers/engines.js';
import { chat, LOADER, shows } from '../helpers/loader.js';

inEachEngine('a text that comes after an answer, through the loader', (visit) => {
  for (const [tag, markup] of Object.entries({
    'checked-text': '<checked-text text="Welcome back."></checked-text>',
    'agent-session': chat(),
  })) {
    it(`shows in <${tag}>, though the answer ran the checker first`, async () => {
      const page = await visit(`${LOADER}<checked-answer></checked-answer>`);
      await shows(page, 'checked-answer', 'No answer yet');
      await page.evaluate((html) => document.body.insertAdjacentHTML('beforeend', html), markup);
      expect([await shows(page, tag, 'Welcome'), await page.evaluate(() => problems)]).to.eql([true, []]);
    });
  }
});
