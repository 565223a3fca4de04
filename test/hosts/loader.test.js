/* global problems, until, textOf */
import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'chai';
import { ELEMENTS, LANGUAGES, SOURCES } from '../../src/entries/bundles/loader/catalogue.ts';
import { markupSources } from '../../src/entries/bundles/expose.ts';
import { inEachEngine } from '../helpers/engines.js';
import { chat, delivery, LISTING, LOADER, onHttp, onRules, SHOP_FILES, shows, table } from '../helpers/loader.js';
import { snippets } from '../helpers/manual.js';
import { root } from '../helpers/pages.js';

const TABLE = onHttp(table());
const FROM_SOURCE = onHttp(`<tool-provider source="json-ld">${table()}</tool-provider>`);
const AS_SCRIPT = { 'content-type': 'text/javascript', 'cache-control': 'no-store' };
const DELIVERY = onHttp(delivery());

/** It runs in each page before the loader. */
function prepare() {
  localStorage.clear();
  window.heard = [];
  document.addEventListener('tool-settled', ({ detail }) => window.heard.push(detail.reason ?? detail.state));
  document.addEventListener('load-error', ({ detail }) => window.heard.push(detail.file));
  window.textOf = (tag, within = document) => within.querySelector(tag)?.shadowRoot?.textContent ?? '';
}

function deferred() {
  let resolve;
  return { promise: new Promise((settle) => (resolve = settle)), resolve };
}

const heard = (page) => page.evaluate(() => window.heard);
const add = (page, html) => page.evaluate((markup) => document.body.insertAdjacentHTML('beforeend', markup), html);
const filesIn = () => readdirSync(`${root}dist/auto`, { recursive: true }).filter((file) => file.endsWith('.js'));
const namesIn = (folder) => readdirSync(`${root}${folder}`).map((file) => file.replace(/\.[jt]s$/, ''));

describe('the loader’s files', () => {
  it('cover every element, markup source and language', async () => {
    expect(ELEMENTS).to.have.keys(namesIn('src/entries/define'));
    expect(SOURCES).to.have.keys(markupSources);
    for (const name in markupSources) expect((await SOURCES[name]()).name).to.equal(markupSources[name].name);
    expect(namesIn('dist/auto/locales')).to.have.members(LANGUAGES);
  });

  it('keep Chinese texts out of the elements', () => {
    const files = filesIn().filter((file) => !file.startsWith('locales/'));
    const code = files.map((file) => readFileSync(`${root}dist/auto/${file}`, 'utf8')).join('');
    expect(code.match(/"[a-z]+\.[\w-]+":["`][^"`]*\p{Script=Han}/gu)).to.equal(null);
  });
});

inEachEngine('the loader', (visit) => {
  let fetched;

  /** `onFile(file, response, next)` may take over the request for one of the loader's files. */
  function open(body, { onFile, loader = LOADER } = {}) {
    fetched = [];
    return visit(`<script>(${prepare})()</script>${loader}${body}`, {
      files: SHOP_FILES,
      intercept(request, response, next) {
        request.url = request.url.replace('/js/grounded-elements/', '/dist/auto/');
        const [, file] = /^\/dist\/auto\/([^?]+)/.exec(request.url) ?? [];
        if (file) fetched.push(file);
        return file && onFile?.(file, response, next);
      },
    });
  }

  const refuse = (response) => response.writeHead(503, { 'cache-control': 'no-store' }).end();

  const isEntry = (file) => !/^(shared|parts)\//.test(file);
  const fields = (list) => onHttp(table(`fields='${JSON.stringify(['price', list])}'`));
  const plan = JSON.stringify([{ name: 'get_product_specs', args: { productId: '/jug' } }]);
  const listed = `<script>localStorage['grounded-elements:list:compare'] = '{"version":1,"products":[{"id":"/jug"}]}'</script>`;

  for (const [name, body, tag, text, entries = [tag]] of [
    ['a listing', LISTING, 'compare-toggle', 'Compare', []],
    ['a table', TABLE, 'compare-table', '$8.20'],
    ['a table of a list', listed + onHttp(table('list')), 'compare-table', '$8.20'],
    ['a table that sells, in rows', onHttp(table('buyable layout="rows"')), 'compare-table', '$8.20'],
    ['a table with a plan', onHttp(table(`plan='${plan}'`)), 'compare-table', '$8.20'],
    ['a table with *', fields('*'), 'compare-table', '$8.20'],
    ['a table with reviews', fields('reviews'), 'compare-table', '$8.20'],
    [
      'a table whose properties a module sets',
      `${TABLE}<script type="module">
        Object.assign(document.querySelector('compare-table'), { buyable: true, fields: ['price', '*'] });
      </script>`,
      'compare-table',
      '$8.20',
    ],
    ['a table with a rare type', fields({ key: 'eco', type: 'boolean' }), 'compare-table', '$8.20'],
    ['a table in German', onHttp(table('lang="de"')), 'compare-table', 'Preis', ['compare-table', 'locales/de']],
    ['a table from a source', FROM_SOURCE, 'compare-table', '$3.10', ['compare-table', 'sources/json-ld']],
    ['a delivery check', onHttp(delivery('region="A" remember')), 'delivery-check', 'Jan 2'],
    ['a check of a cart', onHttp(delivery('cart')), 'delivery-check', 'Jan 2'],
    [
      'a check by rules',
      onHttp(onRules(delivery('region="10115"'))),
      'delivery-check',
      'Should arrive',
      ['delivery-check', 'sources/shipping-rules'],
    ],
    ['a record list', onHttp('<record-lookup tool="search" args="{}"></record-lookup>'), 'record-lookup', 'T-1'],
    ['a chat in Chinese', chat('lang="zh-CN"'), 'agent-session', 'Welcome', ['agent-session', 'locales/zh']],
    ['a checked chat', chat('markdown'), 'agent-session', 'Welcome'],
  ]) {
    it(`fetches what ${name} needs in two round trips, each file once`, async () => {
      const markup = `<a lang="fr">Français</a>${body}`;
      const page = await open(markup);
      expect(await shows(page, tag, text)).to.equal(true);
      expect(await page.evaluate(() => problems)).to.eql([]);
      const needed = fetched;
      expect(needed.filter(isEntry)).to.have.members(['index', ...entries].map((file) => `${file}.js`));
      expect(needed).to.eql([...new Set(needed)]);
      expect(needed.join()).not.to.match(/parts\/(de|es|fr|ja)\b/);

      // With every other file empty, only the loader can ask for any.
      const onFile = (file, response) => file !== 'index.js' && response.writeHead(200, AS_SCRIPT).end();
      const late = await (
        await open(markup, { onFile })
      ).evaluate(async (files) => {
        const isAsked = (file) => performance.getEntriesByType('resource').some(({ name }) => name.endsWith(file));
        await until(() => files.every(isAsked));
        return files.filter((file) => !isAsked(file));
      }, needed);
      expect(late).to.eql([]);
    });
  }

  it('loads a source that is set as a property later, and the provider around it never answers meanwhile', async () => {
    const { promise: released, resolve: release } = deferred();
    const onFile = (file, _, next) => file === 'sources/shipping-rules.js' && released.then(() => next());
    const page = await open(onHttp(onRules(delivery()).replace('source=', 'id=')), { onFile });
    await shows(page, 'delivery-check', 'Deliver to');
    await page.evaluate(() => {
      document.getElementById('shipping-rules').source = 'shipping-rules';
      document.querySelector('delivery-check').region = '10115';
    });
    await page.evaluate(() => document.querySelector('tool-provider').updateComplete);
    release();
    expect(await shows(page, 'delivery-check', 'Should arrive')).to.equal(true);
    const asked = await page.evaluate(() => performance.getEntriesByType('resource').map((file) => file.name));
    expect(asked.join()).to.include('get_stock').and.not.include('get_delivery');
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

  it('asks once, and the right client, where the source comes after the table', async () => {
    const { promise: released, resolve: release } = deferred();
    const onFile = (file, _, next) => file === 'sources/json-ld.js' && released.then(() => next());
    const page = await open('', { onFile });
    await add(page, FROM_SOURCE);
    expect(await shows(page, 'compare-table', 'Price')).to.equal(true);
    release();
    expect(await shows(page, 'compare-table', '$3.10')).to.equal(true);
    expect([await heard(page), await page.evaluate(() => problems)]).to.eql([['known'], []]);
  });

  it('holds up no table for the source of another provider', async () => {
    const { promise: released, resolve: release } = deferred();
    const onFile = (file, _, next) => file === 'sources/shipping-rules.js' && released.then(() => next());
    // Firefox does not finish loading a page while a file is held back, so the markup comes later.
    const page = await open('', { onFile });
    await add(page, onRules(delivery()) + TABLE);
    expect(await shows(page, 'compare-table', '$8.20')).to.equal(true);
    expect(await heard(page)).to.eql(['known']);
    release();
  });

  it('has one Lit and one cache, whatever the files and however many addresses the loader has', async () => {
    const again = LOADER.replace('index.js', 'index.js?ver=2');
    const page = await open(again + onHttp(table() + table('buyable') + delivery('region="A"') + LISTING + chat()));
    expect(await shows(page, 'compare-table[buyable]', '$8.20')).to.equal(true);
    expect(await shows(page, 'delivery-check', 'Jan 2')).to.equal(true);
    expect(await shows(page, 'agent-session', 'Welcome')).to.equal(true);
    const found = await page.evaluate(() => [
      window.litHtmlVersions.length,
      performance.getEntriesByType('resource').filter(({ name }) => name.includes('get_product_specs')).length,
      problems,
    ]);
    expect(found).to.eql([1, 1, []]);
  });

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

  for (const [failing, tag, name] of [
    ['compare-table.js', 'compare-table', 'The comparison'],
    ['sources/json-ld.js', '[source]', 'Part of this page'],
  ]) {
    it(`says that ${failing} failed, and tries again by itself`, async () => {
      let isDown = true;
      const page = await open(FROM_SOURCE, {
        onFile: (file, response) => isDown && file === failing && refuse(response),
      });
      const notice = await page.evaluate(async (at) => {
        const find = () => document.querySelector(`${at} > [data-load-error]`);
        await until(() => find()?.offsetHeight);
        const [words, button] = [find(), find().lastChild].map((one) => getComputedStyle(one).fontSize);
        return [find().textContent, problems[0], words === button];
      }, tag);
      expect([notice[0], notice[2]]).to.eql([`${name} could not be loaded. Try again`, true]);
      expect(notice[1]).to.include(`could not load ${failing}`);
      expect(await heard(page)).to.include(failing);
      isDown = false;
      expect(await shows(page, 'compare-table', '$3.10')).to.equal(true);
      expect(await page.evaluate(() => document.querySelectorAll('[data-load-error]').length)).to.equal(0);
    });
  }

  it('says that a shared file failed, and tries again by itself', async () => {
    let isDown = true;
    const onFile = (file, response) => isDown && file.startsWith('shared/') && refuse(response);
    const page = await open(TABLE, { onFile });
    const notice = await page.evaluate(async () => {
      await until(() => document.querySelector('[data-load-error]'));
      return document.querySelector('compare-table > [data-load-error]').textContent;
    });
    expect(notice).to.equal('The comparison could not be loaded. Try again');
    isDown = false;
    expect(await shows(page, 'compare-table', '$8.20')).to.equal(true);
    expect(await page.evaluate(() => document.querySelectorAll('[data-load-error]').length)).to.equal(0);
  });

  it('says in an element that a part of it failed, holds up no other, and tries again', async () => {
    let isDown = true;
    const onFile = (file, response) => isDown && file === 'parts/checked-messages.js' && refuse(response);
    const page = await open(chat() + TABLE, { onFile });
    expect(await shows(page, 'agent-session', 'could not be loaded')).to.equal(true);
    expect(await shows(page, 'compare-table', '$8.20')).to.equal(true);
    expect(await page.evaluate(() => textOf('agent-session'))).not.to.contain('Welcome');
    isDown = false;
    await page.evaluate(() => document.querySelector('agent-session').shadowRoot.querySelector('[part=retry]').click());
    expect(await shows(page, 'agent-session', 'Welcome back.')).to.equal(true);
    expect(await page.evaluate(() => textOf('agent-session'))).not.to.contain('could not be loaded');
  });

  it('fetches no tools for a provider around a listing, until its dialog opens', async () => {
    const page = await open(listed + onHttp(LISTING));
    await page.evaluate(async () => {
      await customElements.whenDefined('tool-provider');
      await document.querySelector('tool-provider').refresh();
    });
    expect(await shows(page, 'compare-tray', 'Clear')).to.equal(true);
    expect(fetched).not.to.include('shared/tools.js');
    await page.evaluate(() => document.querySelector('compare-tray').shadowRoot.querySelector('[part=open]').click());
    expect(await shows(page, 'compare-tray', '$8.20')).to.equal(true);
    expect(await heard(page)).to.eql(['known']);
  });

  for (const late of ['shared/provider.js', 'shared/tools.js']) {
    it(`drops the seeds and the history of an account that signs out before ${late} has come`, async () => {
      const result = { price: { amount: 777, currency: 'USD' } };
      const seeds = [{ name: 'get_product_specs', args: { productId: '/jug' }, result, checkedAt: new Date() }];
      const signedOut = deferred();
      const onFile = (file, _, next) =>
        [late, 'agent-session.js'].includes(file) && signedOut.promise.then(() => next());
      const page = await open('', { onFile });
      const inputs = `account="ann" evidence='${JSON.stringify(seeds)}'`;
      await add(page, `<tool-provider endpoint="/tools" ${inputs}>${table()}${chat()}</tool-provider>`);
      await page.evaluate(async (isDefined) => {
        if (isDefined) await customElements.whenDefined('tool-provider');
        document.querySelector('tool-provider').setAttribute('account', '');
      }, late === 'shared/tools.js');
      signedOut.resolve();
      expect(await shows(page, 'compare-table', '$8.20')).to.equal(true);
      expect(await shows(page, 'agent-session', 'Send')).to.equal(true);
      expect(await page.evaluate(() => document.querySelector('agent-session').history ?? null)).to.equal(null);
    });
  }

  it('keeps the history of a chat whose account a script names while it loads', async () => {
    const page = await open(
      `${chat()}<script type="module">document.querySelector('agent-session').account = 'ann'</script>`,
    );
    expect(await shows(page, 'agent-session', 'Welcome back.')).to.equal(true);
  });

  it('says that the code for a reply’s values failed, and asks again once it has come', async () => {
    let isDown = true;
    const onFile = (file, response) => isDown && file === 'parts/full-readers.js' && refuse(response);
    const page = await open(onHttp(table()).replace('"/tools"', '"/sale"'), { onFile });
    expect(await shows(page, 'compare-table', 'could not be loaded')).to.equal(true);
    expect(await heard(page)).to.include.members(['network', 'parts/full-readers.js']);
    isDown = false;
    expect(await shows(page, 'compare-table', 'Was $9.00')).to.equal(true);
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
        const wait = (window.wait = window.setTimeout);
        window.setTimeout = (run, ms, ...rest) => wait(run, ms === 15_000 ? 500 : ms, ...rest);
        document.querySelector('compare-tray').shadowRoot.querySelector('[part=open]').click();
      });
      expect(await shows(page, 'compare-tray', 'could not be loaded')).to.equal(true);
      isDown = false;
      const [table, tray] = await page.evaluate(async () => {
        window.setTimeout = window.wait;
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
    const [markup, inShadow, preloads] = snippets('docs/loading.md', 'html');
    const page = await open(preloads + markup, { loader: '' });
    expect(await shows(page, 'compare-table', '$8.20')).to.equal(true);
    expect(await page.evaluate(() => problems)).to.eql([]);
    expect(fetched).to.eql([...new Set(fetched)]);

    const card = `<div id="card"></div><script>card.attachShadow({ mode: 'open' }).innerHTML = '${DELIVERY}'</script>`;
    const other = await open(card + inShadow, { loader: '' });
    const text = await other.evaluate(async () => {
      const read = () => textOf('delivery-check', document.querySelector('#card').shadowRoot);
      return (await until(read), read());
    });
    expect(text).to.include('Deliver to');
  });
});
