/** The build puts this in the file that every querying element runs, so no element finds a provider without tools. */
import { ProviderElement } from '../../../base/tool-provider/provider-element.js';
import { ProviderTools } from '../../../base/tool-provider/provider-tools.js';

ProviderElement.Tools = ProviderTools;
