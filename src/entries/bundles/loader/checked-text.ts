import { define } from '../../../base/define.js';
import { CheckedText } from '../../../checking/elements/checked-text/checked-text.js';

// Elsewhere the tag comes with every language and its sources. The loader fetches those that a page uses.
define('checked-text', CheckedText);
