/** Builds the parts of a `UIMessage` from a stream's chunks, as the SDK's own client does. */
import { type Data, isData } from '../../../core/data.js';
import { asText } from '../../rules/session/read.js';

/** The parts since the last step began. */
const stepOf = (parts: Data[]): Data[] => parts.slice(parts.findLastIndex(({ type }) => type === 'step-start') + 1);

function readToolInput(parts: Data[], chunk: Data): void {
  const { type, toolCallId, toolName, dynamic, input, errorText, providerMetadata } = chunk;
  // Some models use a call's id again in the next step.
  let part = stepOf(parts).findLast((part) => part.toolCallId === toolCallId && part.state === 'input-streaming');
  if (!part) {
    part = { ...(dynamic ? { type: 'dynamic-tool', toolName } : { type: `tool-${toolName}` }), toolCallId };
    parts.push(part);
  }
  for (const key of ['providerExecuted', 'title', 'toolMetadata', 'inputEncoding']) part[key] = chunk[key] ?? part[key];
  part.callProviderMetadata = providerMetadata ?? part.callProviderMetadata;
  if (type === 'tool-input-start') part.state = 'input-streaming';
  else if (type === 'tool-input-available') Object.assign(part, { state: 'input-available', input });
  else Object.assign(part, { state: 'output-error', errorText, [dynamic ? 'input' : 'rawInput']: input });
}

/** What a chunk about a known call changes in its part. */
function toolChange(part: Data, chunk: Data): Data | undefined {
  const { type, toolCallId, approvalId: id, approvalDescriptor: descriptor, reason, ...rest } = chunk;
  const { output = null, errorText, preliminary, providerMetadata: resultProviderMetadata } = chunk;
  switch (type) {
    case 'tool-approval-request':
      // The rest holds the signature by which a server knows its own request.
      return { state: 'approval-requested', approval: { ...rest, id, descriptor, requestReason: reason } };
    case 'tool-approval-response':
      return {
        state: 'approval-responded',
        approval: { ...(part.approval as Data), approved: chunk.approved, reason },
      };
    case 'tool-output-available':
      return { state: 'output-available', output, preliminary, resultProviderMetadata };
    case 'tool-output-error':
      return { state: 'output-error', errorText, output: undefined, preliminary: undefined, resultProviderMetadata };
    case 'tool-output-denied':
      return { state: 'output-denied' };
  }
}

/** Makes a function that applies one stream's chunks to `parts`. */
export function partsWriter(parts: Data[]): (chunk: Data) => void {
  /** The text and reasoning parts that are being written. */
  const open = new Map<string, Data>();

  function readText(type: string, phase: string, { id, delta, providerMetadata }: Data): void {
    const key = type + JSON.stringify(id);
    if (phase === 'start' || !open.has(key)) {
      parts.push({ type, text: '', state: 'streaming', ...(type === 'reasoning' && { id }) });
      open.set(key, parts.at(-1)!);
    }
    const part = open.get(key)!;
    part.text += asText(delta) ?? '';
    part.providerMetadata = providerMetadata ?? part.providerMetadata;
    if (phase === 'end') part.state = 'done';
  }

  return (chunk) => {
    const type = asText(chunk.type) ?? '';
    const [, kind, phase] = /^(text|reasoning)-(start|delta|end)$/.exec(type) ?? [];
    if (kind) readText(kind, phase!, chunk);
    else if (/^tool-input-(start|available|error)$/.test(type)) readToolInput(parts, chunk);
    else if (/^tool-(approval|output)-/.test(type)) {
      const isIt = ({ toolCallId, approval }: Data): boolean =>
        chunk.toolCallId == null
          ? isData(approval) && approval.id === chunk.approvalId
          : toolCallId === chunk.toolCallId;
      const part = parts.findLast(isIt);
      if (part) Object.assign(part, toolChange(part, chunk));
    } else if (type === 'start-step') parts.push({ type: 'step-start' });
    else if (type === 'reset-step') {
      parts.length -= stepOf(parts).length;
      open.clear();
    } else if (/^(file|source-(url|document)|data-.+)$/.test(type) && !chunk.transient) {
      const earlier = parts.find((part) => chunk.id != null && part.type === type && part.id === chunk.id);
      if (earlier) Object.assign(earlier, chunk);
      else parts.push({ ...chunk });
    }
  };
}
