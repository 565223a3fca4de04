import { expect } from 'chai';
import { axeViolations, launch, open, overflows, serve } from '../helpers/pages.js';

const ELEMENT = 'demo-spans checked-text';

for (const [language, width] of [
  ['en', 1440],
  ['zh', 390],
]) {
  describe(`the demo’s checked chat in ${language} at ${width} px`, () => {
    let browser, server, page;

    /** Waits until the spans have these verdicts, each as its first letter, and gives the text. */
    async function shows(verdicts) {
      const text = await page.waitForFunction(
        (at, expected) => {
          const { shadowRoot, streaming } = document.querySelector(at);
          const actual = [...shadowRoot.querySelectorAll('[part~=span]')].map(({ dataset }) => dataset.verdict[0]);
          return !streaming && actual.join('') === expected && shadowRoot.querySelector('[part~=text]').textContent;
        },
        {},
        ELEMENT,
        verdicts,
      );
      return text.jsonValue();
    }

    before(async () => {
      [browser, server] = await Promise.all([launch(), serve()]);
      page = await open(browser, `${server.url}/demo/index.html`, { width, dark: language === 'zh' });
      await page.$$eval('main > section:not(#spans)', (sections) => sections.forEach((section) => section.remove()));
      if (language === 'zh') await page.click('#language');
    });
    after(() => Promise.all([browser.close(), server.close()]));
    afterEach(async () => expect([await overflows(page), page.problems]).to.eql([false, []]));

    async function type(selector, text) {
      await page.$eval(selector, (area) => area.select());
      await page.keyboard.sendCharacter(text);
    }

    it('corrects a price and a ranking', async () => {
      expect(await shows('scsc')).to.contain('249');
      expect(await axeViolations(page, '#spans')).to.eql([]);
    });

    it('shows the wrong price in no frame of the stream', async () => {
      await page.$eval(ELEMENT, ({ shadowRoot }) => {
        window.seen = [];
        const observer = new MutationObserver(() => window.seen.push(shadowRoot.textContent));
        observer.observe(shadowRoot, { subtree: true, childList: true, characterData: true });
      });
      await page.click('demo-spans [name=stream]');
      await shows('scsc');
      const seen = await page.evaluate(() => window.seen);
      expect(seen.length).to.be.above(5);
      expect(seen.filter((text) => /19/.test(text))).to.eql([]);
    });

    it('withdraws a table’s figures when the evidence expires', async () => {
      await page.click('[name=spans-reply][value=table]');
      expect(await shows('sssc')).to.contain('2.3');
      await page.click('demo-spans [name=expire]');
      expect(await shows('uuuu')).not.to.contain('249');
      await page.click('demo-spans [name=expire]');
    });

    it('follows what the visitor types, and keeps it in the other language', async () => {
      await type('#spans-text', 'The Alder costs $5.');
      await type('#spans-json', '{ "name": "Alder", "price": 5');
      await shows('u');
      await type('#spans-json', '{ "name": "Alder", "price": 5 }');
      await shows('s');
      await page.click('#language');
      expect(await shows('s')).to.contain('The Alder costs $5.');
    });
  });
}
