/** What the kit adds to a protocol's messages, and reads back when it restores them. */

/** What a model is told of a call that never gave a result. A server may save it. */
export const NO_OUTCOME = 'No result came. The call may or may not have taken effect: check before repeating it.';

/** The `activityType` of the AG-UI message that records an interrupt and its answer. Such messages are never sent. */
export const INTERRUPT = 'grounded-elements:interrupt';

// These keys are only in a conversation that the kit saves for itself. Requests and a host's copy are without them.

/** On a result: when it came. */
export const CHECKED_AT = 'kit:checkedAt';
/** On an approval or interrupt: the server is sure to have had no answer to it. */
export const UNSENT = 'kit:unsent';
/** On a reply: the code of its notice. */
export const NOTICE = 'kit:notice';

/** For `JSON.stringify`. */
export const withoutNotes = (key: string, value: unknown): unknown =>
  key === CHECKED_AT || key === UNSENT || key === NOTICE ? undefined : value;
