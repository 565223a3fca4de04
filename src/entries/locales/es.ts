import { texts as base } from '../../base/texts/es.js';
import { texts as chat } from '../../chat/texts/es.js';
import { texts as checking } from '../../checking/texts/es.js';
import { texts as comparison } from '../../comparison/texts/es.js';
import { texts as delivery } from '../../delivery/texts/es.js';
import { texts as records } from '../../records/texts/es.js';
import { registerPack } from './pack.js';

registerPack('es', { ...base, ...comparison, ...delivery, ...records, ...checking, ...chat });
