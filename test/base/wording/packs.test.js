import { readdirSync } from 'node:fs';
import { expect } from 'chai';
import manifest from '../../../package.json' with { type: 'json' };
import { registry } from '../../../src/core/registry.ts';
import { en } from '../../../src/entries/locales/en.ts';

const folder = new URL('../../../src/', import.meta.url);
const tags = Object.keys(manifest.exports).flatMap((path) => /^\.\/locales\/(?!en$)(.*)/.exec(path)?.[1] ?? []);

const formsOf = (message) => (typeof message === 'string' ? [message] : Object.values(message));
const placeholdersOf = (text) => [...new Set(text.match(/\{\w+\}/g))].sort().join();

describe('the kit’s languages', () => {
  let catalogues, languages;

  before(async () => {
    const { locales } = registry();
    registry().locales = new Map();
    const modules = await Promise.all(
      readdirSync(folder, { recursive: true })
        .filter((name) => /(texts|locales)\/.*\.ts$/.test(name))
        .map((name) => import(new URL(name, folder))),
    );
    catalogues = modules
      .flatMap(Object.entries)
      .filter(([name]) => name.endsWith('Messages'))
      .map(([, catalogue]) => (typeof catalogue === 'function' ? catalogue() : catalogue));
    languages = new Map(registry().locales).set('zh', Object.assign({}, ...catalogues.map(({ zh }) => zh)));
    registry().locales = locales;
  });

  it('has every element’s texts in the English catalogue', () => {
    expect(en).to.eql(Object.assign({}, ...catalogues.map((catalogue) => catalogue.en)));
  });

  for (const tag of ['zh', ...tags]) {
    it(`has each key in ${tag}, and no other`, () => {
      const texts = languages.get(tag.toLowerCase());
      const without = (some, others) => Object.keys(some).filter((key) => !others[key]);
      expect({ missing: without(en, texts), spare: without(texts, en) }).to.eql({ missing: [], spare: [] });
    });

    it(`keeps each placeholder in ${tag}, in each plural form`, () => {
      const wrong = Object.entries(languages.get(tag.toLowerCase())).filter(([key, message]) => {
        const expected = placeholdersOf(formsOf(en[key] ?? message).at(-1));
        return formsOf(message).some((form) => placeholdersOf(form) !== expected);
      });
      expect(wrong).to.eql([]);
    });
  }
});
