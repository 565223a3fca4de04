import { expect } from 'chai';
import { pathToFileURL } from 'node:url';
import { serveGuide, snippets } from '../helpers/manual.js';
import { axeViolations, launch, open, overflows, root } from '../helpers/pages.js';

const GUIDE = 'docs/record-lookup.md';

describe('a back office', () => {
  let browser, page;
  before(async () => (browser = await launch()));
  afterEach(() => expect(page.problems).to.eql([]));
  after(() => browser.close());

  const shows = (selector, words) =>
    page.waitForFunction(
      (at, wanted) => document.querySelector(at).shadowRoot?.textContent.includes(wanted),
      {},
      selector,
      words,
    );

  it('works as the guide prints it', async () => {
    const first = JSON.parse(snippets(GUIDE, 'json')[0]);
    const asked = [];
    const second = { id: 'A-7', subject: 'Lost parcel', status: 'open', total: 5 };
    const hostsOwn = `
      const runAgent = async ({ question }) => ({ recordIds: [question] });
      const grid = { render: (state, rows) => (window.grid = [state, rows.length]) };
      Object.assign(window, { ask, show });`;
    const server = await serveGuide(snippets(GUIDE, 'html')[0], snippets(GUIDE, 'js').join('') + hostsOwn, {
      lookup_records(args) {
        asked.push(args);
        const now = { snapshotAt: new Date() };
        return { ...first, ...now, ...(args.cursor && { recordIds: [second.id], rows: [second] }) };
      },
      close_ticket: ({ id }) => Object.assign(second, id === second.id && { status: 'closed' }),
    });
    try {
      page = await open(browser, server.url);
      await shows('record-lookup', '2 of 230 records');
      expect(await page.$eval('record-lookup >>> [part~=tone-warning]', (it) => it.textContent)).to.equal('Open');
      await page.click('record-lookup >>> [part~=open]');
      await page.waitForSelector('record-lookup >>> [part~=selected]');
      await page.click('record-lookup >>> [part~=sort]');
      await shows('record-lookup', '2 of 230 records');
      await page.click('record-lookup >>> [part~=next]');
      await (await page.waitForSelector('[slot="actions:A-7"]', { visible: true })).click();
      await shows('record-lookup', 'Closed');
      expect(await page.evaluate(() => document.activeElement.localName)).to.equal('record-lookup');
      const sorted = { customerId: 'A', sort: { key: 'total', direction: 'asc' } };
      const next = { ...sorted, cursor: 'A-1039' };
      expect(asked).to.eql([{ customerId: 'A' }, sorted, next, next]);

      await page.evaluate(() => window.ask('B-1', 'B'));
      await shows('record-lookup', 'B-1');
      await page.evaluate(() => window.show({}));
      expect(await page.evaluate(() => window.grid)).to.eql(['known', 2]);
    } finally {
      await server.close();
    }
  });

  for (const width of [1440, 390]) {
    it(`the demo pages, sorts and ships orders at one height, at ${width} px`, async () => {
      page = await open(browser, pathToFileURL(`${root}demo/index.html`).href, { width });
      const list = 'demo-orders record-lookup';
      const height = () => page.$eval(list, (element) => element.offsetHeight);
      await shows(list, '8 of 27 records');
      const before = await height();
      await page.locator(`${list} > button`).click();
      await page.waitForSelector(`${list} >>> [data-record=O-5230] [part~=tone-success]`);
      expect(await page.evaluate(() => document.activeElement.localName)).to.equal('record-lookup');
      for (const range of ['9–16', '17–24', '25–27']) {
        await page.locator(`${list} >>> [part~=next]`).click();
        expect(await height()).to.equal(before);
        await shows(list, range);
        expect(await height()).to.equal(before);
      }
      await page.locator(`${list} >>> [data-field=total] [part~=sort]`).click();
      await shows(list, '1–8');
      expect([await height(), await overflows(page), page.problems]).to.eql([before, false, []]);
      expect(await axeViolations(page)).to.eql([]);
    });
  }
});
