import { join } from 'node:path';
import { expect } from 'chai';
import { axeViolations, launch, open, overflows, settledSnapshot } from '../helpers/pages.js';
import { appears, buy, expectBagReturns, expectBags } from './browser.js';
import { packedProject, run, SETUP_TIMEOUT, startServer } from './project.js';

const HOUR = 3_600_000;

describe('the React example, on Next.js', () => {
  let server, browser, page, requests;

  before(async function () {
    this.timeout(SETUP_TIMEOUT);
    const project = await packedProject();
    const next = join(project, 'node_modules/next/dist/bin/next');
    await run(join(project, 'react'), 'npm', ['run', 'build']);
    server = await startServer(join(project, 'react'), [next, 'start', '--hostname', '127.0.0.1']);
    browser = await launch();
  });
  after(async () => {
    server?.close();
    await browser?.close();
  });
  afterEach(async () => {
    await page.browserContext().close();
    expect([...page.problems, server.errors]).to.deep.equal(['']);
  });

  /** Opens a page on a phone, and notes what its scripts fetch. */
  async function visit(path) {
    page = await open(await browser.createBrowserContext(), 'about:blank', { width: 390, height: 844 });
    requests = [];
    page.on(
      'request',
      (request) => request.resourceType() === 'fetch' && requests.push(new URL(request.url()).pathname),
    );
    await page.goto(server.url + path, { waitUntil: 'networkidle0' });
  }

  async function sleepUntilExpired() {
    await page.evaluate((asleep) => {
      const { now } = Date;
      Date.now = () => now() + asleep;
      document.dispatchEvent(new Event('visibilitychange'));
    }, HOUR);
    await page.waitForNetworkIdle();
  }

  const expectSound = async () => expect([await axeViolations(page), await overflows(page)]).to.deep.equal([[], false]);

  it('fills the comparison with no request, and asks once its evidence has expired', async () => {
    await visit('/');
    await expectBags(page);
    expect(requests).to.deep.equal([]);
    await sleepUntilExpired();
    expect(requests).to.include('/tools/get_stock');
    await expectBags(page);
  });

  it('takes a bag out of the comparison, and brings it back', async () => {
    await visit('/');
    await expectBagReturns(page);
  });

  it('checks delivery for what was put in the cart', async () => {
    await visit('/');
    for (const id of ['bag-01', 'bag-03']) await buy(page, id);
    await appears(page, 'h2::-p-text(2)');
    expect(requests).to.deep.equal([]);
    await (await appears(page, 'delivery-check >>> [part~=region]')).type('200040');
    await page.keyboard.press('Enter');
    const { verdict, optionId, items } = await settledSnapshot(page, 'delivery-check');
    expect([verdict, optionId, items.length]).to.deep.equal(['on-time', 'express', 2]);
    await appears(page, 'delivery-check >>> [part~=option] ::-p-text(15.00)');
    await expectSound();
  });

  it('shows a table in a turn, and never the figure that the model got wrong', async () => {
    await visit('/chat');
    await page.evaluate(() => {
      window.frameTexts = new Set();
      (function note() {
        window.frameTexts.add(document.querySelector('checked-text')?.shadowRoot.textContent ?? '');
        requestAnimationFrame(note);
      })();
    });
    await page.click('form button');
    await appears(page, 'checked-text >>> [data-verdict=contradicted]');
    await expectBags(page);
    const texts = await page.evaluate(() => [...window.frameTexts]);
    expect(texts.at(-1)).to.include('450').and.include('299.00').and.include('780');
    expect(texts.filter((text) => text.includes('700'))).to.deep.equal([]);
    expect(requests).to.deep.equal(['/api/chat']);
    await expectSound();

    await sleepUntilExpired();
    expect(requests).to.include('/tools/get_stock');
    await expectBags(page);
  });

  it('answers a ranking, and takes a postcode in reply to its own question', async () => {
    await visit('/chat');
    for (const [question, answer] of [
      ['Which costs the most?', 'Overnight Pro'],
      ['哪款最重？', '780'],
      ['When will the Featherlight arrive?', 'Where to?'],
      ['200040', '200040'],
    ]) {
      await page.locator('.chat > form input').fill(question);
      await page.locator('.chat > form button::-p-text(Send)').click();
      await appears(page, `.question::-p-text("${question}")`);
      await appears(page, `article:last-of-type checked-text >>> ::-p-text("${answer}")`);
    }
    await appears(page, 'delivery-check >>> [data-verdict=on-time]');
    expect(await page.$$('checked-text >>> [part~=mark]')).to.deep.equal([]);
    expect(new Set(requests)).to.deep.equal(new Set(['/api/chat']));
    await expectSound();
  });

  it('says so when the chat fails, and tries again on request', async () => {
    await visit('/chat');
    await page.setOfflineMode(true);
    await page.click('form button');
    await appears(page, '.chat [role=alert]');
    page.problems.length = 0;
    await page.setOfflineMode(false);
    await page.click('.chat [role=alert] button');
    await appears(page, 'checked-text >>> [data-verdict=supported]');
  });
});
