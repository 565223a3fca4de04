import { providersAround } from '../../base/providers.js';
import { dig } from '../../core/data.js';
import { onUse, type OnUse } from '../../core/on-use.js';
import { takesCall } from '../../core/tools/client.js';
import type { ToolClient } from '../../core/tools/types.js';

type Host = Element & { readonly toolClient?: ToolClient | null; readonly deliveryTool?: string | null };

const COUNTRIES_TOOL = 'get_countries';

const lists = new WeakMap<ToolClient, OnUse<{ countries: unknown }>>();

/** A client that takes any name, as an HTTP endpoint does, has not said that it has this tool. */
function listsCountries(client: ToolClient): boolean {
  return takesCall(client, COUNTRIES_TOOL) && !takesCall(client, '');
}

/** The countries of the shipping rules that will answer, if they have several. The check waits for them as for code. */
export function countryList(host: Host): OnUse<{ countries: unknown }> | undefined {
  const tool = host.deliveryTool || 'get_delivery';
  const { toolClient } = host;
  const client = takesCall(toolClient, tool)
    ? toolClient
    : providersAround(host).find((one) => one.takes(tool))?.cache.live;
  if (!client || !listsCountries(client)) return;
  const ask = async (): Promise<{ countries: unknown }> => {
    const context = { signal: new AbortController().signal, queryId: COUNTRIES_TOOL };
    return { countries: dig(await client.call(COUNTRIES_TOOL, {}, context), 'countries') };
  };
  if (!lists.has(client)) lists.set(client, onUse(ask));
  return lists.get(client);
}
