/** Builds the parts of a `UIMessage` from a stream's chunks, as the SDK's own client does. */
import { asList, asText, type Data, dig } from '../../../../core/data.js';
import { carry } from '../transcript.js';

/** The chunks that are parts as they come. */
const WHOLE_PART = /^((reasoning-)?file|source-(url|document)|custom|steering-message|data-.+)$/;

const isStepStart = ({ type }: Data): boolean => type === 'step-start';

/** The parts since the last step began. */
const stepOf = (parts: Data[]): Data[] => parts.slice(parts.findLastIndex(isStepStart) + 1);

function readToolInput(parts: Data[], chunk: Data): void {
  const { type, toolCallId, toolName, dynamic, input, errorText, providerMetadata, inputEncoding } = chunk;
  // Some models use a call's id again in the next step.
  let part = stepOf(parts).find((part) => part.toolCallId === toolCallId);
  if (!part)
    parts.push(
      (part = { ...(dynamic ? { type: 'dynamic-tool', toolName } : { type: `tool-${toolName}` }), toolCallId }),
    );
  const failed = type === 'tool-input-error';
  carry(part, chunk, 'providerExecuted', 'toolMetadata', failed ? '' : 'title');
  if (providerMetadata != null) part[failed ? 'resultProviderMetadata' : 'callProviderMetadata'] = providerMetadata;
  const state = failed ? 'output-error' : type === 'tool-input-start' ? 'input-streaming' : 'input-available';
  // Version 6 would check a refused `input` against the tool's schema. Both versions take `rawInput`.
  const inputs = failed && !part.toolName ? { input: undefined, rawInput: input } : { input, rawInput: undefined };
  Object.assign(part, { state, ...inputs, inputEncoding, errorText, output: undefined, preliminary: undefined });
}

/** Applies a chunk about the approval or the output of a call. */
export function changeToolPart(part: Data, chunk: Data): void {
  const { type, toolCallId: _, approvalId: id, approvalDescriptor: descriptor, reason, isAutomatic, ...rest } = chunk;
  const { approved, output = null, errorText, preliminary, providerMetadata } = chunk;
  if (type === 'tool-approval-request') {
    // The rest holds the signature by which a server knows its own request.
    const approval = { ...rest, id, descriptor, requestReason: reason, isAutomatic: isAutomatic || undefined };
    Object.assign(part, { state: 'approval-requested', approval });
  } else if (type === 'tool-approval-response') {
    Object.assign(part, { state: 'approval-responded', approval: { ...(part.approval as Data), approved, reason } });
    part.callProviderMetadata = providerMetadata ?? part.callProviderMetadata;
  } else if (type === 'tool-output-denied') part.state = 'output-denied';
  else {
    const state = asText(type)!.replace('tool-', '');
    Object.assign(part, { state, output: state === 'output-error' ? undefined : output, errorText, preliminary });
    part.resultProviderMetadata = providerMetadata ?? part.resultProviderMetadata;
  }
  carry(part, chunk, 'providerExecuted', 'toolMetadata');
}

/** Version 7 notes, on a step's start, which of its tools gave their results later. */
function finishStep(parts: Data[], { runningToolResults, lateToolCallIds }: Data): void {
  const add = (before: number, key: string, items: unknown[]): void => {
    const step = parts.slice(0, before).findLast(isStepStart);
    if (step) step[key] = [...asList(step[key]), ...items];
  };
  for (const result of asList(runningToolResults)) {
    add(
      parts.findLastIndex(({ toolCallId }) => toolCallId === dig(result, 'toolCallId')),
      'runningToolResults',
      [result],
    );
  }
  if (lateToolCallIds) add(parts.length, 'lateToolCallIds', asList(lateToolCallIds));
}

/** Makes a function that applies the chunks which add to `parts`. */
export function partsWriter(parts: Data[]): (chunk: Data) => void {
  /** The text and reasoning parts that are being written. */
  const open = new Map<string, Data>();

  function readText(type: string, phase: string, chunk: Data): void {
    const key = type + JSON.stringify(chunk.id);
    if (phase === 'start' || !open.has(key)) {
      parts.push({ type, text: '', state: 'streaming', ...(type === 'reasoning' && { id: chunk.id }) });
      open.set(key, parts.at(-1)!);
    }
    const part = open.get(key)!;
    part.text += asText(chunk.delta) ?? '';
    carry(part, chunk, 'providerMetadata', 'citations');
    if (phase === 'end') part.state = 'done';
  }

  return (chunk) => {
    const type = asText(chunk.type) ?? '';
    const [, kind, phase] = /^(text|reasoning)-(start|delta|end)$/.exec(type) ?? [];
    if (kind) readText(kind, phase!, chunk);
    else if (/^tool-input-(start|available|error)$/.test(type)) readToolInput(parts, chunk);
    else if (type === 'start-step') parts.push({ type: 'step-start' });
    else if (type === 'finish-step') finishStep(parts, chunk);
    else if (type === 'reset-step') {
      parts.length -= stepOf(parts).length;
      open.clear();
    } else if (WHOLE_PART.test(type) && !chunk.transient) {
      const earlier =
        'data' in chunk && chunk.id != null && parts.find((part) => part.type === type && part.id === chunk.id);
      if (earlier) earlier.data = chunk.data;
      else parts.push({ ...chunk });
    }
  };
}
