import './compare/section.js';
import './list/section.js';
import './delivery/section.js';
import './answers/section.js';
import './desk/section.js';
import './orders/section.js';
import './widgets/section.js';
import './page.js';
