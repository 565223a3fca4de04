import * as authoring from '../authoring.js';
import * as kit from '../index.js';
import { readToolCalls } from '../../model/tool-calls.js';
import { agUi } from '../../chat/protocols/ag-ui/index.js';
import { aiSdk, toolClientFromMessage } from '../../chat/protocols/ai-sdk/index.js';
import { tansr } from '../../chat/protocols/tansr/index.js';
import { connectMcpApp } from '../../sources/mcp/index.js';
import { expose } from './expose.js';

expose({ ...kit, ...authoring, connectMcpApp, readToolCalls, agUi, aiSdk, toolClientFromMessage, tansr });
