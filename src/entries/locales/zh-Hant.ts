import { texts as base } from '../../base/texts/zh-Hant.js';
import { texts as chat } from '../../chat/texts/zh-Hant.js';
import { texts as checking } from '../../checking/texts/zh-Hant.js';
import { texts as comparison } from '../../comparison/texts/zh-Hant.js';
import { texts as delivery } from '../../delivery/texts/zh-Hant.js';
import { texts as records } from '../../records/texts/zh-Hant.js';
import { registerPack } from './pack.js';

registerPack('zh-Hant', { ...base, ...comparison, ...delivery, ...records, ...checking, ...chat });
