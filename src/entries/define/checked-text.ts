import { define } from '../../base/define.js';
import { CheckedText, sourcesCode } from '../../checking/elements/checked-text/checked-text.js';
import { cellsCode } from '../../checking/wording/words.js';
import { useAllParts } from '../../checking/rules/check.js';
import * as cells from '../../checking/wording/cells.js';
import * as sources from '../../checking/elements/checked-text/sources.js';

// A chat loads these on use. A page that asks for the tag itself gets them with it, so that no text waits for code.
sourcesCode.module = sources;
cellsCode.module = cells;
useAllParts();

define('checked-text', CheckedText);

export { CheckedText };
export type {} from '../globals.js';
