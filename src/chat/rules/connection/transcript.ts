import { asText, type Data, dig, isBlank, parseIfJson } from '../../../core/data.js';
import type { SessionError, SessionStatus } from '../session/types.js';
import type { StreamError } from './stream.js';

/** A conversation in its protocol's own form, which is what the server is sent, what is saved and what is shown. */
export interface Transcript {
  /** The messages themselves, with the kit's notes. */
  readonly messages: Data[];
  /** What else there is to save. */
  readonly more?: Data;
  /** The approvals and questions to which the server has been sent no answer. */
  readonly held: readonly Data[];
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

export type Fault = Pick<SessionError, 'code' | 'message'>;

/** Users' browsers hold this, so a key may be added but none may change its meaning. */
export interface Saved {
  readonly protocol?: string;
  /** In the protocol's form, with the kit's notes. */
  readonly messages?: unknown;
  /** What else the protocol keeps, such as AG-UI's state. */
  readonly more?: unknown;
  /** Set once a server has found the conversation too long: the id of the first message to send, or `null` for all. */
  readonly firstId?: unknown;
  /** Why the last request did not come to its end. */
  readonly failure?: Fault;
  /** The user stopped the last reply. */
  readonly isStopped?: boolean;
}

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
const isOwnQuestion = ({ role, id }: Data): boolean => role === 'user' && UUID.test(`${asText(id)}`);

/** Another protocol's conversation counts as empty. What is unreadable stays, to be reported. */
export function readSaved(given: unknown, protocol: Protocol, history: unknown): Saved {
  const saved = parseIfJson(given);
  if (!Array.isArray(dig(saved, 'messages'))) return { messages: isBlank(given) ? history : {} };
  return dig(saved, 'protocol') === protocol.protocol ? (saved as Saved) : {};
}

/**
 * A conversation's id is that of the user's first message, so messages alone restore it, wherever they were kept.
 * An id that other users' messages could have too, such as `1`, does not count.
 */
export const idOf = (messages: readonly Data[]): string | undefined =>
  asText(messages[0]?.conversationId ?? messages.find(isOwnQuestion)?.id);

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
