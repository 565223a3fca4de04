/** The build puts this in the file that every querying element runs, so no element finds a provider without tools. */
import { ProviderElement } from '../../../base/tool-provider/provider-element.js';
import { ToolsController } from '../../../base/tool-provider/tools-controller.js';

ProviderElement.Tools = ToolsController;
