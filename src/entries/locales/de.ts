import { texts as base } from '../../base/texts/de.js';
import { texts as chat } from '../../chat/texts/de.js';
import { texts as checking } from '../../checking/texts/de.js';
import { texts as comparison } from '../../comparison/texts/de.js';
import { texts as delivery } from '../../delivery/texts/de.js';
import { texts as records } from '../../records/texts/de.js';
import { registerPack } from './pack.js';

registerPack('de', { ...base, ...comparison, ...delivery, ...records, ...checking, ...chat });
