import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './pages.js';

/** The code blocks in `language` of a page of the manual, in their order. */
export const snippets = (file, language) =>
  [...readFileSync(join(root, file), 'utf8').matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms'))].map(
    ([, code]) => code,
  );
