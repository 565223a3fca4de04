import type { Data } from '../../../core/data.js';
import type { SessionReader, UncheckedEvent } from '../session/types.js';
import type { StreamError } from './stream.js';

/**
 * A conversation in its protocol's own form, which is what the server is sent and what is saved. A method that changes
 * what the user sees returns the session's events for that.
 */
export interface Transcript {
  /** The messages themselves, with the kit's notes. */
  readonly messages: Data[];
  /** What else there is to save. */
  readonly more?: Data;
  /** The approvals and questions to which the server has been sent no answer. */
  readonly held: readonly { readonly id?: unknown; readonly toolCallId?: unknown }[];
  addUserMessage(id: string, text: string): void;
  /** Answers an approval or a question. It gives nothing where that is not open, or `value` does not fit it. */
  answer(id: string, value: unknown, label?: string): UncheckedEvent[] | undefined;
  /** Gives up what is held: as rejected, or as answered in another tab. */
  withdraw(why: 'rejected' | 'elsewhere'): UncheckedEvent[];
  /** Gives up what may no longer be answered. */
  expire?(): UncheckedEvent[];
  /** The next request's body, on top of the host's. */
  request(id: string, own: Data): Data & { messages: Data[] };
  /** Takes an event of the reply. */
  read(event: Data): void;
  /** Hears that the request failed. Returns whether the server lacked something that another will now have. */
  fail(error: StreamError): boolean;
}

export interface Protocol {
  readonly name: string;
  readonly reader: SessionReader;
  readonly Transcript: new (messages: Data[], now: () => number, more: unknown) => Transcript;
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
export function carry(to: Data, from: Data, ...keys: string[]): void {
  for (const key of keys) if (from[key] != null) to[key] = from[key];
}
