import '../define/tool-provider.js';
import '../define/compare-table.js';
import '../define/delivery-check.js';
import {
  batched,
  createHttpClient,
  createSeededClient,
  createToolClient,
  registerLocale,
  registerSource,
  ToolError,
} from '../core/index.js';
import { expose } from './expose.js';

expose({ batched, createHttpClient, createSeededClient, createToolClient, registerLocale, registerSource, ToolError });
