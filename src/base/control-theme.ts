import { unsafeCSS } from 'lit';
import { fieldTheme } from './field-theme.js';
import { primaryTheme } from './primary-theme.js';

/** The parts of `theme` for filled buttons and fields. */
export const controlTheme = unsafeCSS(`${primaryTheme}${fieldTheme}`);
