// Run at each release, after a build: writes the list of this version's public names, which later versions must keep.
import { writeFileSync } from 'node:fs';
import manifest from '../../package.json' with { type: 'json' };
import { survey } from './survey.js';

writeFileSync(new URL(`${manifest.version}.txt`, import.meta.url), `${(await survey()).join('\n')}\n`, { flag: 'wx' });
