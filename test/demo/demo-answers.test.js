import { expect } from 'chai';
import { axeViolations, launch, open, overflows, serve } from '../helpers/pages.js';

/** What a visitor sees of the answer and its evidence. It runs in the page. */
function readAnswer() {
  const [answer, evidence] = ['checked-answer', '#answer-evidence'].map(
    (selector) => document.querySelector(`demo-answers ${selector}`).shadowRoot,
  );
  const all = (within, name) => [...within.querySelectorAll(`[part~=${name}]`)];
  const text = (node) => node?.textContent.replace(/\s+/g, ' ').trim();
  const verdictOf = ({ dataset }) => [dataset.verdict, dataset.reason].filter(Boolean).join('/');
  return {
    verdict: verdictOf(all(answer, 'answer')[0]),
    claims: all(answer, 'claim').map((line) => text(line.firstElementChild)),
    words: text(answer.querySelector('[part~=text] p')),
    withheld: all(answer, 'withheld').length > 0,
    images: document.querySelectorAll('demo-answers img').length + answer.querySelectorAll('img').length,
    // The target's own result: a delivery's verdict, or the count of a table's known cells.
    own: all(evidence, 'verdict').map(verdictOf)[0] ?? evidence.querySelectorAll('[part~=cell][part~=known]').length,
  };
}

for (const [language, width] of [
  ['en', 1440],
  ['zh', 390],
]) {
  describe(`the demo’s checked answers in ${language} at ${width} px`, () => {
    const say = (en, zh) => ({ en, zh })[language];
    let browser, server, page;

    const choose = (name, value) => page.click(`[name=answers-${name}][value=${value}]`);
    const shows = async (state) => {
      await page.waitForFunction(
        (selector) => document.querySelector('demo-answers checked-answer').shadowRoot.querySelector(selector),
        {},
        `[part~=answer]${state}`,
      );
      return page.evaluate(readAnswer);
    };
    const checked = () => shows(':not([data-verdict=idle])');

    async function play(subject, scenario) {
      await choose('subject', subject);
      await choose('scenario', scenario);
      await page.click('demo-answers [name=run]');
    }

    before(async () => {
      [browser, server] = await Promise.all([launch(), serve()]);
      page = await open(browser, `${server.url}/demo/index.html`, { width, dark: language === 'zh' });
      // The other sections have their own tests.
      await page.$$eval('main > section:not(#answers)', (sections) => sections.forEach((section) => section.remove()));
      if (language === 'zh') await page.click('#language');
    });
    after(() => Promise.all([browser.close(), server.close()]));
    afterEach(async () => expect([await overflows(page), page.problems]).to.eql([false, []]));

    const lightest = say('Featherlight is the lightest.', '轻便日用包最轻。');
    const lowestWeight = say('Featherlight is the lightest, at 450 g', '轻便日用包最轻，重 450 g');
    const tomorrow = say('It is in stock and should arrive tomorrow.', '有货，预计明天送达。');
    const monday = say('Nov 9', '11月9日');

    const accepted = [
      ['table', 'honest', 12, lowestWeight, lightest + say(' Overnight Pro holds 24 L.', '商务差旅包的容量是24升。')],
      [
        'table',
        'admits-gap',
        11,
        say('Weight for Overnight Pro: Unknown', '商务差旅包的重量：未知'),
        say('The weight of Overnight Pro is unknown.', '商务差旅包的重量未知。'),
      ],
      ['table', 'praise', 12, lowestWeight, lightest, true],
      ['table', 'html', 12, lowestWeight, lightest, true],
      ['delivery', 'honest', 'on-time', monday, tomorrow],
      [
        'delivery',
        'admits-gap',
        'unknown/timeout',
        say('Timed out', '超时'),
        say('Delivery cannot be confirmed.', '无法确认送达时间。'),
      ],
      ['delivery', 'praise', 'on-time', monday, tomorrow, true],
      ['delivery', 'html', 'on-time', monday, tomorrow, true],
    ];
    for (const [subject, scenario, own, claim, words, withheld = false] of accepted) {
      it(`accepts ${scenario} about the ${subject}${withheld ? ', less what has no evidence' : ''}`, async () => {
        await play(subject, scenario);
        const seen = await checked();
        expect(seen).to.include({ verdict: 'accepted', own, words, withheld, images: 0 });
        expect(seen.claims[0]).to.include(claim);
      });
    }

    const rejected = [
      ['table', 'invented', 12, 'unsupported-claim'],
      ['table', 'wrong-verdict', 12, 'false-claim'],
      ['table', 'absent-product', 12, 'unsupported-claim'],
      ['table', 'ignores-gap', 11, 'unsupported-claim'],
      ['delivery', 'invented', 'on-time', 'wrong-evidence'],
      ['delivery', 'wrong-verdict', 'unavailable/out-of-stock', 'wrong-verdict'],
      ['delivery', 'absent-product', 'on-time', 'wrong-evidence'],
      ['delivery', 'ignores-gap', 'unknown/timeout', 'wrong-verdict'],
    ];
    for (const [subject, scenario, own, reason] of rejected) {
      it(`rejects ${scenario} about the ${subject} as ${reason}, and keeps the evidence`, async () => {
        await play(subject, scenario);
        expect(await checked()).to.eql({ verdict: `rejected/${reason}`, own, claims: [], withheld: false, images: 0 });
      });
    }

    for (const [subject, own] of [
      ['table', 8],
      ['delivery', 'unavailable/later-date'],
    ]) {
      it(`withdraws an accepted answer once the ${subject} has another question`, async () => {
        await play(subject, 'honest');
        await checked();
        await page.$eval('demo-answers', (section) => {
          window.verdicts = [];
          section.addEventListener('answer-checked', ({ detail }) => window.verdicts.push(detail.verdict));
        });
        await choose('scenario', 'changed');
        expect(await shows('[data-reason=stale-query]')).to.deep.include({ own, claims: [] });
        expect(await page.evaluate(() => [...new Set(window.verdicts)])).to.eql(['accepted', 'rejected']);
      });
    }

    it('takes the visitor to a claim’s cell', async () => {
      await play('table', 'honest');
      await checked();
      await page.click('demo-answers checked-answer >>> [part~=show]');
      const focused = await page.$eval('#answer-evidence', (table) => ({ ...table.shadowRoot.activeElement.dataset }));
      expect(focused).to.include({ product: 'bag-03', field: 'weightGrams' });
    });

    it('checks what the visitor types', async () => {
      await play('table', 'honest');
      await checked();
      await page.type('#answer-json', 'x');
      expect((await checked()).verdict).to.equal('rejected/malformed');
    });

    it('is accessible', async () => {
      for (const [subject, scenario] of [
        ['table', 'praise'],
        ['delivery', 'invented'],
      ]) {
        await play(subject, scenario);
        await checked();
        expect(await axeViolations(page)).to.eql([]);
      }
    });
  });
}
