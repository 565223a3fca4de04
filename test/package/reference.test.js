import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect } from 'chai';
import { listExports } from '../../scripts/reference/exports.mjs';
import { classFileOf, createManifest } from '../../scripts/reference/manifest.mjs';
import { createPage } from '../../scripts/reference/page.mjs';
import * as classes from '../../src/entries/elements.js';

const at = (path) => new URL(`../../${path}`, import.meta.url);
const read = (path) => readFileSync(at(path), 'utf8').replaceAll('\r\n', '\n');
const names = (items = []) => items.map(({ name }) => name);

describe('the manifest and the reference', () => {
  let manifest, elements, entries;

  before(() => {
    manifest = createManifest();
    entries = listExports();
    elements = manifest.modules.flatMap(({ declarations }) => declarations).filter(({ tagName }) => tagName);
  });

  it('are current', () => {
    expect(JSON.parse(read('custom-elements.json')), 'run `npm run docs`').to.deep.equal(manifest);
    expect(read('docs/reference.md'), 'run `npm run docs`').to.equal(createPage(manifest, entries));
  });

  it('list every element, with the attributes and properties that its class really has', () => {
    expect(names(elements)).to.have.members(Object.keys(classes));
    for (const { name, attributes, members } of elements) {
      expect(names(attributes), name).to.have.members(classes[name].observedAttributes);
      const properties = [...classes[name].elementProperties.keys()].filter((key) => key !== 'chatMessage');
      expect(names(members), name).to.include.members(properties);
    }
  });

  it('list every event that an element emits', () => {
    for (const { tagName, events } of elements) {
      const folder = dirname(classFileOf(tagName));
      const files = readdirSync(at(folder), { recursive: true }).filter((file) => file.endsWith('.ts'));
      const source = files.map((file) => read(`${folder}/${file}`));
      const emitted = [...source.join('').matchAll(/\bemit\(this, '([\w-]+)'/g)].map(([, name]) => name);
      expect(names(events), tagName).to.include.members(emitted);
    }
  });

  it('describe everything that they list', () => {
    for (const { tagName, members, events = [], slots = [], cssParts = [], cssProperties } of elements) {
      const bare = [...members, ...events, ...slots, ...cssParts, ...cssProperties].filter((item) => !item.description);
      expect(names(bare), tagName).to.deep.equal([]);
    }
    expect(names(entries.flatMap(({ items }) => items).filter((item) => !item.description))).to.deep.equal([]);
  });
});
