import * as authoring from '../authoring/index.js';
import * as kit from '../index.js';
import { readToolCalls } from '../model/tool-calls.js';
import { agUi } from '../sessions/ag-ui/index.js';
import { aiSdk, toolClientFromMessage } from '../sessions/ai-sdk/index.js';
import { tansr } from '../sessions/tansr/index.js';
import { connectMcpApp } from '../sources/mcp/index.js';
import { expose } from './expose.js';

expose({ ...kit, ...authoring, connectMcpApp, readToolCalls, agUi, aiSdk, toolClientFromMessage, tansr });
