import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The folder of the installed package that a module belongs to. The kit's own modules have none. */
const packageFolder = (id) => /^.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id.replaceAll('\\', '/'))?.[0];

/** Such as `zod: MIT, Copyright (c) 2025 Colin McDonnell`. */
function credit(folder) {
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  const { name, license } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder)
    .filter((file) => /^licen[cs]e/i.test(file))
    .map(read);
  const copyright = /Copyright (\(c\)|©|\d).*/i.exec(texts.join('\n'))?.[0];
  if (!license || !copyright) throw new Error(`${name} is bundled, but names no licence or no copyright holder.`);
  return `${name}: ${license}, ${copyright.replace('©', '(c)').trim()}`;
}

/** A Rollup plugin that credits each package whose code is in the script. It must run after the minifier. */
export const licenceBanner = {
  name: 'licence-banner',
  renderChunk(code, { modules }) {
    const bundled = Object.keys(modules).filter((id) => modules[id].renderedLength);
    const credits = [...new Set(bundled.map(packageFolder).filter(Boolean))].map(credit).sort();
    if (!credits.length) return null;
    return `/*! grounded-elements: MIT. It includes:\n${credits.join('\n')}\n*/\n${code}`;
  },
};
