// No AI. A script is a generator: it yields calls as `[name, args]`, is given their results, and returns its answer.
import { aboutProducts } from './products.js';
import { readQuestion } from './question.js';
import { WORDS } from './words.js';

function* chase(ticketId, words) {
  const [result] = yield [['send_reminder', { ticketId }]];
  if (result.ok === false) return words.notReminded;
  // Where no result came, only the shop's records can tell.
  const [list] = yield [['lookup_records', { recordIds: [ticketId] }]];
  if (result.sentAt) return words.reminded;
  return list.rows ? words.unsure : words.noTickets;
}

function* aboutTickets({ asks, tickets }, { words }) {
  if (asks.some(({ topic }) => topic === 'chase')) {
    return tickets.length === 1 ? yield* chase(tickets[0], words) : words.help;
  }
  const [status, another] = new Set(asks.flatMap(({ status }) => status ?? []));
  const [list] = yield [['lookup_records', tickets.length ? { recordIds: tickets } : another ? {} : { status }]];
  return list.rows ? words.tickets : words.noTickets;
}

/** A postcode or a bag's name alone completes the question before, if the script has just asked for it. */
function withEarlier(questions, { catalogue, earlierAnswers, words }) {
  const question = readQuestion(questions.at(-1), catalogue);
  if (question?.asks.length !== 0) return question;
  const wasAsked = [words.whichBag, words.whichRegion].some((asked) => earlierAnswers.at(-1)?.endsWith(asked));
  const before = { catalogue, words, earlierAnswers: earlierAnswers.slice(0, -1) };
  const open = wasAsked && questions.length > 1 && withEarlier(questions.slice(0, -1), before);
  if (!open) return undefined;
  return { ...open, bags: question.bags.length ? question.bags : open.bags, region: question.region ?? open.region };
}

/** `questions` are all that the shopper has written. It answers the last. */
export function* script(questions, given) {
  const context = { ...given, words: WORDS[given.language] };
  const question = withEarlier(questions, context);
  const kinds = question?.asks.map(({ topic }) =>
    ['tickets', 'chase'].includes(topic) ? aboutTickets : aboutProducts,
  );
  const [answer, another] = new Set(kinds);
  return answer && !another ? yield* answer(question, context) : context.words.help;
}
