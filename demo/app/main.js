import './compare/section.js';
import './delivery/section.js';
import './desk/section.js';
import './page.js';
