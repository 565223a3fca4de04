import './compare/section.js';
import './page.js';
