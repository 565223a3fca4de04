import { writeFileSync } from 'node:fs';
import { listExports } from './exports.mjs';
import { createManifest } from './manifest.mjs';
import { createPage } from './page.mjs';

const manifest = createManifest();
writeFileSync(new URL('../../custom-elements.json', import.meta.url), `${JSON.stringify(manifest, null, 2)}\n`);
writeFileSync(new URL('../../docs/reference.md', import.meta.url), createPage(manifest, listExports()));
