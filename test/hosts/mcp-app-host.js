/** A chat host's side of an MCP App: the real bridge, and a sandboxed frame that takes the height it is told. */
import { AppBridge, PostMessageTransport } from '@modelcontextprotocol/ext-apps/app-bridge';

export const heard = { heights: [], calls: [], links: [] };
export let bridge;

export async function start(url, toolName, results) {
  const frame = Object.assign(document.createElement('iframe'), { sandbox: 'allow-scripts', width: 700 });
  document.body.append(frame);
  const toolInfo = toolName && { tool: { name: toolName, inputSchema: { type: 'object' } } };
  const capabilities = { serverTools: {}, openLinks: {} };
  bridge = new AppBridge(null, { name: 'host', version: '1.0.0' }, capabilities, { hostContext: { toolInfo } });
  bridge.onsizechange = ({ height }) => heard.heights.push((frame.height = height));
  bridge.onopenlink = async (link) => (heard.links.push(link.url), {});
  bridge.oncalltool = async ({ name, arguments: args }) => {
    heard.calls.push([name, args]);
    return { content: [], structuredContent: results[name] };
  };
  const initialized = new Promise((resolve) => (bridge.oninitialized = resolve));
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  frame.src = url;
  await initialized;
}
