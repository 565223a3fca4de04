import '../define/tool-provider.js';
import '../define/compare-table.js';
import '../define/compare-toggle.js';
import '../define/compare-tray.js';
import '../define/delivery-check.js';
import { batched, createCompareList, createHttpClient, createSeededClient, createToolClient } from '../core.js';
import { expose } from './expose.js';

expose({ batched, createCompareList, createHttpClient, createSeededClient, createToolClient });
