import { unsafeCSS } from 'lit';
import { coreTheme } from './core-theme.js';
import { fieldTheme } from './field-theme.js';
import { noticeTheme } from './notice-theme.js';
import { primaryTheme } from './primary-theme.js';

/** The kit's colours and shared looks. An element that must be light takes only the parts that it needs. */
export const theme = unsafeCSS([coreTheme, primaryTheme, fieldTheme, noticeTheme].join(''));
