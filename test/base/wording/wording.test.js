import { expect } from 'chai';
import { registerLocale, registry } from '../../../src/core/registry.ts';
import { commonMessages } from '../../../src/base/texts/common.ts';
import { counting } from '../../../src/core/values/intl.ts';
import { registerPack } from '../../../src/entries/locales/pack.ts';
import { createWording } from '../../../src/base/wording/wording.ts';
import { snippets } from '../../helpers/manual.js';

describe('choosing a text', () => {
  let locales;
  beforeEach(() => ({ locales } = registry()));
  afterEach(() => (registry().locales = locales));

  const say = (lang, key, values, strings) => createWording(commonMessages, lang, strings).t(key, values);
  const inStock = (lang, count, strings) => say(lang, 'stock.count', counting(count, lang), strings);

  it('takes the plural forms of the manual’s example', () => {
    const [code] = snippets('docs/languages.md', 'js');
    new Function('registerLocale', code.replace(/^import .*/, ''))(registerLocale);
    expect([1, 22, 25].map((count) => inStock('pl', count))).to.eql(['1 sztuka', '22 sztuki', '25 sztuk']);
  });

  it('chooses the form by the number, and not by how it is written', () => {
    const strings = { 'stock.count': { one: 'eins', other: '{count} Stück' } };
    expect([1, 1000].map((count) => inStock('de', count, strings))).to.eql(['eins', '1.000 Stück']);
    expect(say('de', 'stock.count', { count: 1 }, strings)).to.equal('eins');
  });

  it('gives a function the count as it is written, and as a number', () => {
    const strings = { 'stock.count': ({ count, rawCount }) => `${count} ${rawCount + 1}` };
    expect(inStock('de', 1000, strings)).to.equal('1.000 1001');
  });

  it('finds Traditional Chinese by region, unless the tag names another script', () => {
    registerPack('zh-Hant', { 'reason.not-found': '找不到' });
    for (const lang of ['zh-TW', 'zh_HK', 'zh-Hant-CN']) expect(say(lang, 'reason.not-found')).to.equal('找不到');
    for (const lang of ['zh', 'zh-CN', 'zh-Hans-HK']) expect(say(lang, 'reason.not-found')).to.equal('未找到');
  });

  it('keeps a host’s text when a pack loads after it', () => {
    registerLocale('de', { retry: 'Nochmal' });
    registerPack('de', { retry: 'Erneut', justNow: 'eben' });
    expect([say('de-AT', 'retry'), say('de-AT', 'justNow')]).to.eql(['Nochmal', 'eben']);
  });
});
