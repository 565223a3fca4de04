import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The folder of the installed package that a module belongs to. The kit's own modules have none. */
const packageFolder = (id) => /^.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id.replaceAll('\\', '/'))?.[0];

/** A package's name, and its terms, such as `MIT, Copyright (c) 2025 Colin McDonnell`. */
function credit(folder) {
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  const { name, license } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder)
    .filter((file) => /^licen[cs]e/i.test(file))
    .map(read);
  const copyright = /Copyright (\(c\)|©|\d).*/i.exec(texts.join('\n'))?.[0];
  if (!license || !copyright) throw new Error(`${name} is bundled, but names no licence or no copyright holder.`);
  return [name, `${license}, ${copyright.replace('©', '(c)').trim()}`];
}

/** A comment that credits each package that one of the modules belongs to, unless it is `credited` already. */
export function bannerFor(modules, credited = []) {
  const folders = new Set(modules.map(packageFolder).filter(Boolean));
  for (const module of credited) folders.delete(packageFolder(module));
  const byTerms = new Map();
  for (const [name, terms] of [...folders].map(credit).sort())
    byTerms.set(terms, [...(byTerms.get(terms) ?? []), name]);
  const credits = [...byTerms].map(([terms, names]) => `${names.join(', ')}: ${terms}`);
  return credits.length ? `/*! grounded-elements: MIT. It includes:\n${credits.join('\n')}\n*/\n` : '';
}

/** A Rollup plugin. It must run after the minifier. */
export const licenceBanner = {
  name: 'licence-banner',
  renderChunk: (code, { modules }) => bannerFor(Object.keys(modules).filter((id) => modules[id].renderedLength)) + code,
};
