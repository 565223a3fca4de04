import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'chai';
import { survey } from './survey.js';

const folder = new URL('.', import.meta.url);

describe('the built package', () => {
  let names;
  before(async () => (names = new Set(await survey())));

  for (const list of readdirSync(folder).filter((name) => name.endsWith('.txt'))) {
    it(`has every public name in ${list}`, () => {
      const pinned = readFileSync(new URL(list, folder), 'utf8').trim().split(/\r?\n/);
      const gone = pinned.filter((name) => !names.has(name));
      expect(gone.join('\n'), 'names that are gone').to.equal('');
    });
  }
});
