import type { Data } from '../../../core/data.js';
import { withoutNotes } from '../session/notes.js';
import { isRefusal, middleOf, refusalCode, sentFrom } from './refusal.js';
import { inTime, postForEvents, type StreamError } from './stream.js';
import type { Transcript } from './transcript.js';

export interface ChatRequest {
  readonly url: string;
  readonly headers?: HeadersInit;
  readonly body?: Data;
  readonly credentials?: RequestCredentials;
}

interface ExchangeOptions {
  /** The conversation's id. */
  readonly id: string;
  readonly signal: AbortSignal;
  request(): ChatRequest | Promise<ChatRequest>;
  /** The transcript has noted what the request holds, and it is about to go. */
  onSend(): void;
  /** `firstId` is that of the request which the server took. */
  onEvent(event: Data, firstId: unknown): void;
}

/**
 * Sends a conversation, from the message with `firstId` on, and reads the reply into it. It makes another request only
 * where the server has refused one for a reason that it can mend.
 */
export async function exchange(transcript: Transcript, firstId: unknown, options: ExchangeOptions): Promise<void> {
  const { id, signal, request, onSend, onEvent } = options;
  const { url, credentials, ...own } = await inTime(request());
  signal.throwIfAborted();
  const headers = new Headers({ 'content-type': 'application/json', accept: 'text/event-stream' });
  new Headers(own.headers).forEach((value, name) => headers.set(name, value));
  const whole = transcript.request(id, own.body ?? {});
  const messages = sentFrom(whole.messages, firstId);
  const body = JSON.stringify({ ...whole, messages }, withoutNotes);
  onSend();

  let hasFinished = false;
  try {
    const isDone = await postForEvents({ url, headers, body, credentials, signal }, (event) => {
      hasFinished = event.type === 'finish' || (hasFinished && event.type !== 'start');
      transcript.read(event);
      onEvent(event, firstId);
    });
    // What the AI SDK's writer adds by hand has no `finish` of its own.
    if ((isDone || hasFinished) && !signal.aborted) onEvent({ type: 'finish' }, firstId);
  } catch (thrown) {
    signal.throwIfAborted();
    const error = thrown as StreamError;
    if (transcript.fail(error)) return exchange(transcript, firstId, options);
    if (isRefusal(error)) error.code = refusalCode(error, messages);
    // With a `firstId`, the user was told once that the conversation is too long, and has gone on with it.
    if (error.code === 'too-long' && firstId !== undefined) return exchange(transcript, middleOf(messages), options);
    throw error;
  }
}
