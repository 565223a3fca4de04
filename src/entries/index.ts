// Providers first, so that the elements inside them find their tools on the first look.
import './define/tool-provider.js';
import './define/compare-table.js';
import './define/compare-toggle.js';
import './define/compare-tray.js';
import './define/delivery-check.js';
import './define/record-lookup.js';
import './define/tool-activity.js';
import './define/agent-session.js';
import './define/checked-answer.js';
import './define/checked-text.js';

export * from './core.js';
export * from './elements.js';
