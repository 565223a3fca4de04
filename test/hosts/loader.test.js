/* global problems, until, textOf */
import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'chai';
import { LANGUAGES, SOURCES, TAGS } from '../../src/entries/bundles/loader/catalogue.ts';
import { markupSources } from '../../src/entries/bundles/sources.ts';
import { inEachEngine } from '../helpers/engines.js';
import { loaderWaves } from '../helpers/loader.js';
import { snippets } from '../helpers/manual.js';
import { root } from '../helpers/pages.js';

const LOADER = '<script type="module" src="/dist/auto/index.js"></script>';
const table = (more = '') => `<compare-table products="/jug" fields="price" ${more}></compare-table>`;
const TABLE = `<tool-provider endpoint="/tools">${table()}</tool-provider>`;
const FROM_SOURCE = `<tool-provider endpoint="/tools"><tool-provider source="json-ld">${table()}</tool-provider></tool-provider>`;
const DELIVERY = '<tool-provider endpoint="/tools"><delivery-check product-id="a"></delivery-check></tool-provider>';
const LISTING =
  '<compare-toggle product-id="/jug" name="Jug"></compare-toggle><compare-tray fields="price"></compare-tray>';

const PRODUCT = { '@type': 'Product', name: 'Jug', offers: { price: '3.10', priceCurrency: 'USD' } };
const FILES = {
  '/tools/get_product_specs': '{ "price": { "amount": 820, "currency": "USD" } }',
  '/tools/get_stock': '{ "quantity": 3 }',
  '/jug': `<script type="application/ld+json">${JSON.stringify(PRODUCT)}</script>`,
};

/** It runs in each page before the loader. */
function prepare() {
  localStorage.clear();
  window.heard = [];
  document.addEventListener('tool-settled', ({ detail }) => window.heard.push(detail.reason ?? detail.state));
  document.addEventListener('load-error', ({ detail }) => window.heard.push(detail.file));
  window.textOf = (tag, within = document) => within.querySelector(tag)?.shadowRoot?.textContent ?? '';
}

/** Whether the element comes to show `text`. */
const shows = (page, tag, text) =>
  page.evaluate(
    async ([at, wanted]) => (await until(() => textOf(at).includes(wanted)), textOf(at).includes(wanted)),
    [tag, text],
  );

const heard = (page) => page.evaluate(() => window.heard);
const add = (page, html) => page.evaluate((markup) => document.body.insertAdjacentHTML('beforeend', markup), html);
const namesIn = (folder) => readdirSync(`${root}${folder}`).map((file) => file.replace(/\.[jt]s$/, ''));

describe('the loader’s files', () => {
  it('cover every element, markup source and language', () => {
    expect(TAGS).to.include.members(namesIn('src/entries/define'));
    expect(namesIn('dist/auto/sources')).to.have.members(Object.keys(markupSources));
    for (const [name, factory] of Object.entries(markupSources)) expect(SOURCES.get(name)).to.equal(factory.name);
    const packs = namesIn('dist/auto/locales');
    expect(['en', ...packs]).to.have.members(Object.keys(LANGUAGES));
  });

  it('come in at most three round trips', () => {
    const folders = ['sources', 'locales'].flatMap((at) => namesIn(`dist/auto/${at}`).map((name) => `${at}/${name}`));
    for (const part of [...namesIn('src/entries/define'), ...folders])
      expect(loaderWaves([part]), part).to.have.length.at.most(3);
  });

  it('keep Chinese texts out of the elements', () => {
    const files = loaderWaves(namesIn('src/entries/define')).flat();
    const code = files.map((file) => readFileSync(`${root}dist/auto/${file}`, 'utf8')).join('');
    expect(code.match(/"[a-z]+\.[\w-]+":["`][^"`]*\p{Script=Han}/gu)).to.equal(null);
  });
});

inEachEngine('the loader', (visit, engine) => {
  let fetched;

  /** `onFile(file, response, next)` may take over the request for one of the loader's files. */
  function open(body, { onFile, loader = LOADER } = {}) {
    fetched = [];
    return visit(`<script>(${prepare})()</script>${loader}${body}`, {
      files: FILES,
      intercept(request, response, next) {
        request.url = request.url.replace('/js/grounded-elements/', '/dist/auto/');
        const [, file] = /^\/dist\/auto\/([^?]+)/.exec(request.url) ?? [];
        if (file) fetched.push(file);
        return file && onFile?.(file, response, next);
      },
    });
  }

  const refuse = (response) => response.writeHead(503, { 'cache-control': 'no-store' }).end();

  for (const [body, tag, text, parts] of [
    [LISTING, 'compare-toggle', 'Compare', ['compare-toggle', 'compare-tray']],
    [TABLE, 'compare-table', '$8.20', ['compare-table', 'tool-provider']],
    [DELIVERY, 'delivery-check', 'Deliver to', ['delivery-check', 'tool-provider']],
    [FROM_SOURCE, 'compare-table', '$3.10', ['compare-table', 'tool-provider', 'sources/json-ld']],
  ]) {
    it(`fetches only ${parts.join(', ')}, each file once`, async () => {
      const page = await open(`<a lang="fr">Français</a>${body}`);
      expect(await shows(page, tag, text)).to.equal(true);
      await page.evaluate(
        (tags) => Promise.all(tags.map((name) => customElements.whenDefined(name))).then(() => {}),
        parts.slice(0, 2),
      );
      expect(fetched).to.have.members(loaderWaves(parts).flat());
      expect(await page.evaluate(() => problems)).to.eql([]);
    });
  }

  it('asks for the shared files together with the elements', async () => {
    const { length } = loaderWaves(['compare-table', 'tool-provider']).flat();
    const shared = () => fetched.some((file) => file.startsWith('shared/'));
    // The elements' own files are kept back until a shared one is asked for, which they cannot have caused.
    const kept = [];
    const onFile = (file, _, next) => {
      if (shared()) kept.splice(0).forEach((release) => release());
      return file !== 'index.js' && !shared() && kept.push(next);
    };
    const page = await open(TABLE, { onFile });
    expect([await shows(page, 'compare-table', '$8.20'), fetched.length]).to.eql([true, length]);
  });

  it('fetches nothing until a tag comes, and a source when it is named', async () => {
    const page = await open('');
    expect(fetched).to.eql(['index.js']);
    await add(page, TABLE);
    expect(await shows(page, 'compare-table', '$8.20')).to.equal(true);
    await page.evaluate(() => document.querySelector('tool-provider').setAttribute('source', 'JSON-LD'));
    expect(await shows(page, 'compare-table', '$3.10')).to.equal(true);
    expect(await page.evaluate(() => problems)).to.eql([]);
  });

  for (const slow of ['tool-provider.js', 'sources/json-ld.js']) {
    it(`asks once, and the right client, where ${slow} comes after the table`, async () => {
      let release;
      const released = new Promise((resolve) => (release = resolve));
      const page = await open('', { onFile: (file, _, next) => file === slow && released.then(() => next()) });
      await add(page, FROM_SOURCE);
      expect(await shows(page, 'compare-table', 'Price')).to.equal(true);
      release();
      expect(await shows(page, 'compare-table', '$3.10')).to.equal(true);
      expect([await heard(page), await page.evaluate(() => problems)]).to.eql([['known'], []]);
    });
  }

  it('fetches the table only when the tray’s dialog opens', async () => {
    const page = await open(`<tool-provider endpoint="/tools">${LISTING}</tool-provider>`);
    await shows(page, 'compare-toggle', 'Compare');
    await page.evaluate(() => document.querySelector('compare-toggle').shadowRoot.querySelector('input').click());
    expect(await shows(page, 'compare-tray', 'Jug')).to.equal(true);
    expect(fetched).not.to.include('compare-table.js');
    const text = await page.evaluate(async () => {
      const { shadowRoot } = document.querySelector('compare-tray');
      shadowRoot.querySelector('[part=open]').click();
      await until(() => textOf('compare-table', shadowRoot).includes('$'));
      return textOf('compare-table', shadowRoot);
    });
    expect(text).to.include('$8.20');
  });

  it('fetches a language when an element is in it', async () => {
    const page = await open(`<div lang="de_AT">${TABLE}</div>`);
    expect(await shows(page, 'compare-table', 'Preis')).to.equal(true);
    for (const [lang, price] of Object.entries({ 'zh-CN': '价格', 'zh-TW': '價格', nonsense_: 'Price' })) {
      await page.evaluate((tag) => void (document.querySelector('div').lang = tag), lang);
      expect(await shows(page, 'compare-table', price), lang).to.equal(true);
    }
    const packs = fetched.filter((file) => file.startsWith('locales'));
    expect(packs).to.eql(['locales/de.js', 'locales/zh.js', 'locales/zh-Hant.js']);
  });

  for (const [failing, tag] of [
    ['compare-table.js', 'compare-table'],
    ['sources/json-ld.js', '[source]'],
  ]) {
    it(`says that ${failing} failed, and tries again by itself`, async () => {
      let isDown = true;
      const page = await open(FROM_SOURCE, {
        onFile: (file, response) => isDown && file === failing && refuse(response),
      });
      const notice = await page.evaluate(async (at) => {
        const find = () => document.querySelector(`${at} > [data-load-error]`);
        await until(() => find()?.offsetHeight);
        return [find().textContent, problems[0]];
      }, tag);
      expect(notice[0]).to.equal('This could not be loaded. Try again');
      expect(notice[1]).to.include(`could not load ${failing}`);
      expect(await heard(page)).to.include(failing);
      isDown = false;
      expect(await shows(page, 'compare-table', '$3.10')).to.equal(true);
      expect(await page.evaluate(() => document.querySelectorAll('[data-load-error]').length)).to.equal(0);
    });
  }

  it('says that a shared file failed, and recovers: by itself, or in Firefox on a reload', async () => {
    let isDown = true;
    const onFile = (file, response) => isDown && file.startsWith('shared/fields') && refuse(response);
    const page = await open(TABLE, { onFile });
    const notice = await page.evaluate(async () => {
      await until(() => document.querySelector('[data-load-error]'));
      return document.querySelector('compare-table > [data-load-error]').textContent;
    });
    expect(notice).to.equal('This could not be loaded. Try again');
    isDown = false;
    if (engine === 'firefox') await page.reload();
    expect(await shows(page, 'compare-table', '$8.20')).to.equal(true);
    expect(await page.evaluate(() => document.querySelectorAll('[data-load-error]').length)).to.equal(0);
  });

  it('says in a chat that its check could not be loaded, and shows nothing unchecked until it has come', async () => {
    let isDown = true;
    const onFile = (file, response) => isDown && file.startsWith('shared/checked-messages') && refuse(response);
    const history = [{ id: 'a', role: 'assistant', parts: [{ type: 'text', text: 'Welcome back.' }] }];
    const page = await open(`<agent-session checked history='${JSON.stringify(history)}'></agent-session>`, { onFile });
    expect(await shows(page, 'agent-session', 'Part of this chat could not be loaded.')).to.equal(true);
    expect(await page.evaluate(() => textOf('agent-session'))).not.to.contain('Welcome');
    isDown = false;
    if (engine === 'firefox') await page.reload();
    else
      await page.evaluate(() =>
        document.querySelector('agent-session').shadowRoot.querySelector('[part=retry]').click(),
      );
    const shown = await page.evaluate(async () => {
      const checked = () => textOf('checked-text', document.querySelector('agent-session').shadowRoot ?? document);
      await until(() => checked().includes('Welcome back.'));
      return checked();
    });
    expect(shown).to.contain('Welcome back.');
    expect(await page.evaluate(() => textOf('agent-session'))).not.to.contain('could not be loaded');
  });

  it('shows English while a language fails, and then the language', async () => {
    let isDown = true;
    const onFile = (file, response) => isDown && file === 'locales/de.js' && refuse(response);
    const page = await open(`<div lang="de">${TABLE}</div>`, { onFile });
    await page.evaluate(() => until(() => window.heard.includes('locales/de.js')));
    expect([await shows(page, 'compare-table', 'Price'), (await heard(page)).includes('locales/de.js')]).to.eql([
      true,
      true,
    ]);
    isDown = false;
    expect(await shows(page, 'compare-table', 'Preis')).to.equal(true);
  });

  for (const [fault, answer] of Object.entries({ fails: refuse, 'never comes': () => true })) {
    it(`says in the tray’s dialog that the table ${fault}, and shows it there once it has come`, async () => {
      let isDown = true;
      const onFile = (file, response) => isDown && file === 'compare-table.js' && answer(response);
      const page = await open(`<tool-provider endpoint="/tools">${LISTING}</tool-provider>`, { onFile });
      await shows(page, 'compare-toggle', 'Compare');
      await page.evaluate(() => document.querySelector('compare-toggle').shadowRoot.querySelector('input').click());
      await shows(page, 'compare-tray', 'Jug');
      await page.evaluate(() => {
        // The first attempt's time limit is cut short.
        const wait = window.setTimeout;
        window.setTimeout = (run, ms, ...rest) => wait(run, ms === 15_000 ? 500 : ms, ...rest);
        document.querySelector('compare-tray').shadowRoot.querySelector('[part=open]').click();
        window.setTimeout = wait;
      });
      expect(await shows(page, 'compare-tray', 'could not be loaded')).to.equal(true);
      isDown = false;
      const [table, tray] = await page.evaluate(async () => {
        const { shadowRoot } = document.querySelector('compare-tray');
        await until(() => textOf('compare-table', shadowRoot).includes('$'));
        return [textOf('compare-table', shadowRoot), shadowRoot.textContent];
      });
      expect(table).to.include('$8.20');
      expect(tray).not.to.include('could not be loaded');
    });
  }

  for (const [way, retry] of Object.entries({
    'at the press of its button': () => document.querySelector('[data-load-error] button').click(),
    'when the browser comes online': () => void dispatchEvent(new Event('online')),
  })) {
    it(`tries again ${way}, after it has given up`, async () => {
      let isDown = true;
      // The pauses between attempts are skipped.
      const hurry = `<script>
        window.wait = setTimeout;
        setTimeout = (run, ms, ...rest) => wait(run, ms < 15000 || ms === 16000 ? 0 : ms, ...rest);
      </script>`;
      const onFile = (file, response) => isDown && file === 'compare-table.js' && refuse(response);
      const page = await open(`${hurry}<div lang="ja">${TABLE}</div>`, { onFile });
      await page.evaluate(() => until(() => window.heard.length === 6));
      expect(await page.evaluate(() => [...document.querySelectorAll('button')].map((one) => one.textContent))).to.eql([
        '再試行',
      ]);
      isDown = false;
      await page.evaluate(() => void (window.setTimeout = window.wait));
      await page.evaluate(retry);
      expect(await shows(page, 'compare-table', '8.20')).to.equal(true);
      expect(fetched.filter((file) => file === 'compare-table.js')).to.have.length(7);
    });
  }

  it('runs the manual’s snippets', async () => {
    const [markup, inShadow] = snippets('docs/loading.md', 'html');
    const page = await open(markup, { loader: '' });
    expect(await shows(page, 'compare-table', '$8.20')).to.equal(true);

    const card = `<div id="card"></div><script>card.attachShadow({ mode: 'open' }).innerHTML = '${DELIVERY}'</script>`;
    const other = await open(card + inShadow, { loader: '' });
    const text = await other.evaluate(async () => {
      const read = () => textOf('delivery-check', document.querySelector('#card').shadowRoot);
      return (await until(read), read());
    });
    expect(text).to.include('Deliver to');
  });
});
