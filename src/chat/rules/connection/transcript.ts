import type { Data } from '../../../core/data.js';

/** A conversation in its protocol's own form, which is what the server is sent and what a host saves. */
export interface Transcript {
  /** A copy of the messages. Loaded again, they send no approval that was sent before. */
  readonly messages: Data[];
  /** Adds what the user wrote. Returns the ids of the approvals that this rejects. */
  addUserMessage(text: string): unknown[];
  /** Takes back the last message, if the user wrote it. */
  dropUserMessage(): void;
  decide(approvalId: string, approved: boolean): void;
  /** Takes an event of the server's stream. */
  read(event: Data): void;
  /** The next request's body, on top of the host's. An approval is in one request only. */
  request(own: Data): Data;
}

/** A version 4 UUID, which some servers insist on. `crypto.randomUUID` is missing on plain `http:` pages. */
export function newId(): string {
  const hex = Array.from(crypto.getRandomValues(new Uint8Array(30)), (byte) => (byte % 16).toString(16)).join('');
  return hex.replace(/(.{8})(.{4})(.{3})(.{3})(.{12})/, '$1-$2-4$3-8$4-$5');
}
