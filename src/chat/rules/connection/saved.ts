/** The form in which a conversation is saved, and how its id is found again. */
import { asText, type Data, dig, isBlank, parseIfJson } from '../../../core/data.js';

/** Users' browsers hold this, so a key may be added but none may change its meaning. */
export interface Saved {
  readonly protocol?: string;
  /** In the protocol's form, with the kit's notes. */
  readonly messages?: unknown;
  /** What else the protocol keeps, such as AG-UI's state. */
  readonly more?: unknown;
  /** The id of the first message to send, once a server has found the whole too long. */
  readonly firstId?: unknown;
  /** Why the last request did not come to its end. */
  readonly failure?: { readonly code?: string; readonly message?: string };
  /** The user stopped the last reply. */
  readonly isStopped?: boolean;
}

/** Another protocol's conversation counts as empty. What is unreadable stays, for the store to report. */
export function readSaved(input: unknown, protocol: string): Saved | undefined {
  if (isBlank(input)) return;
  const saved = parseIfJson(input);
  if (!Array.isArray(dig(saved, 'messages'))) return { messages: {} };
  return dig(saved, 'protocol') === protocol ? (saved as Saved) : {};
}

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/**
 * A conversation's id is that of the user's first message, so messages alone restore it, wherever they were kept.
 * An id that other users' messages could have too, such as `1`, does not count.
 */
export function idOf(messages: readonly Data[]): string | undefined {
  const first = messages.find(({ role, id }) => role === 'user' && UUID.test(asText(id) ?? ''));
  return asText(messages[0]?.conversationId ?? first?.id);
}

/** Where that message was refused, or a server gave it another id, the first message says the conversation's id. */
export const withId = (messages: readonly Data[], id?: string): readonly Data[] =>
  !messages.length || idOf(messages) === id ? messages : messages.with(0, { ...messages[0], conversationId: id });
