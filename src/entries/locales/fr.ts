import { texts as base } from '../../base/texts/fr.js';
import { texts as chat } from '../../chat/texts/fr.js';
import { texts as checking } from '../../checking/texts/fr.js';
import { texts as comparison } from '../../comparison/texts/fr.js';
import { texts as delivery } from '../../delivery/texts/fr.js';
import { texts as records } from '../../records/texts/fr.js';
import { registerPack } from './pack.js';

registerPack('fr', { ...base, ...comparison, ...delivery, ...records, ...checking, ...chat });
