import type { Data } from '../../../core/data.js';
import type { SessionStatus } from '../session/types.js';
import type { StreamError } from './stream.js';

/** A conversation in its protocol's own form, which is what the server is sent, what is saved and what is shown. */
export interface Transcript {
  /** The messages themselves, with the kit's notes. */
  readonly messages: Data[];
  /** What else there is to save. */
  readonly more?: Data;
  /** The approvals and questions to which the server has been sent no answer. */
  readonly held: readonly { readonly id?: unknown; readonly toolCallId?: unknown }[];
  addUserMessage(id: string, text: string): void;
  /** Answers an approval or a question. Returns whether that is open, and `value` fits it. */
  answer(id: string, value: unknown, label?: string): boolean;
  /** Gives up what is held: as rejected, or as answered in another tab. */
  withdraw(why: 'rejected' | 'elsewhere'): void;
  /** Gives up what may no longer be answered. Returns whether there was any. */
  expire?(): boolean;
  /** The next request's body, on top of the host's. */
  request(id: string, own: Data): Data & { messages: Data[] };
  /** Takes an event of the reply. Returns how the run stands, if the event tells. */
  read(event: Data): SessionStatus | undefined;
  /** Hears that the request failed. Returns whether the server lacked something that another will now have. */
  fail(error: StreamError): boolean;
}

export interface Protocol {
  readonly protocol: string;
  new (messages: Data[], now: () => number, more: unknown): Transcript;
}

/** A version 4 UUID, which some servers insist on. `crypto.randomUUID` is missing on plain `http:` pages. */
export function newId(): string {
  const hex = Array.from(crypto.getRandomValues(new Uint8Array(30)), (byte) => (byte % 16).toString(16)).join('');
  return hex.replace(/(.{8})(.{4})(.{3})(.{3})(.{12})/, '$1-$2-4$3-8$4-$5');
}

/** The messages since the user's last. */
export const lastTurn = <Message extends Data>(messages: Message[]): Message[] =>
  messages.slice(messages.findLastIndex(({ role }) => role === 'user') + 1);

/** Copies those of `keys` that `from` has. */
export function carry(to: Data, from: Data, ...keys: string[]): Data {
  for (const key of keys) if (from[key] != null) to[key] = from[key];
  return to;
}
