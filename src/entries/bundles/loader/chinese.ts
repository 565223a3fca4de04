import { allTexts } from '../../locales/all.js';
import { registerPack } from '../../locales/pack.js';

// Elsewhere Chinese comes with each element. The loader takes it as a pack, so that an English page is spared it.
registerPack('zh', allTexts('zh'));
