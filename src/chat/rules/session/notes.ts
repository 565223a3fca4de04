/** The kit's notes are keys in a conversation that it keeps for itself. Requests and a host's copy are without them. */

/** On a result: when it came. */
export const CHECKED_AT = 'kit:checkedAt';
/** On an approval or interrupt: the server is sure to have had no answer to it. */
export const UNSENT = 'kit:unsent';
/** On a reply: the code of its notice. */
export const NOTICE = 'kit:notice';
/** On a reply: it had not come to its end when the user wrote again. */
export const UNFINISHED = 'kit:unfinished';
/** On an AG-UI call: more of its arguments are to come. */
export const STREAMING = 'kit:streaming';
/** On a call: another that was still open had the same id. */
export const DOUBTFUL = 'kit:doubtful';
/** On a call that failed: its arguments were refused. */
export const BAD_INPUT = 'kit:badInput';
/** On a message or a part: it shows, but is neither sent nor saved. */
export const LOCAL = 'kit:local';

export const NOTES = [CHECKED_AT, UNSENT, NOTICE, UNFINISHED, STREAMING, DOUBTFUL, BAD_INPUT, LOCAL];
