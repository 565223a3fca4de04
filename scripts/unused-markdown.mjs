import { readFileSync } from 'node:fs';

const [, list] = /const UNUSED = \[([^\]]+)/.exec(readFileSync('src/markdown/rules/syntax.ts', 'utf8'));
const names = list.match(/\w+/g);

/**
 * A Rollup plugin. micromark bundles all of its constructs, also those that the kit's options disable. It looks at
 * nothing but the name of those, so only that is kept.
 */
export const withoutUnusedMarkdown = {
  name: 'without-unused-markdown',
  load(id) {
    const file = /micromark-core-commonmark[/\\]lib[/\\](.+)\.js$/.exec(id)?.[1];
    const name = file?.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
    return names.includes(name) ? `export const ${name} = { name: '${name}' };` : null;
  },
};
