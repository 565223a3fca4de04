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

    it('corrects a price, a weight and a ranking, marks a promise, and fills a reference', async () => {
      expect(await shows('sscccus')).to.match(/299.*620.*399/s);
      expect(await axeViolations(page, '#spans')).to.eql([]);
    });

    it('shows the wrong price in no frame of the stream', async () => {
      await page.$eval(ELEMENT, ({ shadowRoot }) => {
        window.seen = [];
        const observer = new MutationObserver(() => window.seen.push(shadowRoot.textContent));
        observer.observe(shadowRoot, { subtree: true, childList: true, characterData: true });
      });
      await page.click('demo-spans [name=stream]');
      await shows('sscccus');
      const seen = await page.evaluate(() => window.seen);
      expect(seen.length).to.be.above(10);
      expect(seen.filter((text) => /24|450/.test(text))).to.eql([]);
    });

    it('checks a table by row and column', async () => {
      await page.click('[name=spans-reply][value=table]');
      expect(await shows('ssscssss')).to.contain('780');
    });

    it('withdraws price, stock and delivery when the evidence expires', async () => {
      await page.click('[name=spans-reply][value=honest]');
      await shows('sssss');
      await page.click('demo-spans [name=expire]');
      expect(await shows('ssuuu')).not.to.contain('199');
      await page.click('demo-spans [name=expire]');
      await shows('sssss');
    });

    it('checks what the visitor types', async () => {
      await page.$eval('#spans-text', (area) => area.select());
      await page.keyboard.sendCharacter(language === 'zh' ? '轻便日用包重1克。' : 'The Featherlight weighs 1 g.');
      expect(await shows('c')).to.contain('450');
    });
  });
}
