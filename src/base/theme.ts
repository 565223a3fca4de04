import { unsafeCSS } from 'lit';
import { controlTheme } from './control-theme.js';
import { coreTheme } from './core-theme.js';
import { noticeTheme } from './notice-theme.js';

/** The kit's colours and shared looks. An element that must be light takes only the parts that it needs. */
export const theme = unsafeCSS([coreTheme, controlTheme, noticeTheme].join(''));
