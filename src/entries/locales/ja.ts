import { texts as base } from '../../base/texts/ja.js';
import { texts as chat } from '../../chat/texts/ja.js';
import { texts as checking } from '../../checking/texts/ja.js';
import { texts as comparison } from '../../comparison/texts/ja.js';
import { texts as delivery } from '../../delivery/texts/ja.js';
import { texts as records } from '../../records/texts/ja.js';
import { registerPack } from './pack.js';

registerPack('ja', { ...base, ...comparison, ...delivery, ...records, ...checking, ...chat });
