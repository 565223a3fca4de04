import { dig } from '../../core/data.js';

/** How an attempt to put a product in the cart ended. `message` is the shop's reason. */
export interface Outcome {
  readonly state: 'added' | 'refused' | 'unknown';
  readonly message?: string;
}

const LONGEST_REASON = 300;

const refused = (reason: unknown): Outcome => ({
  state: 'refused',
  message: typeof reason === 'string' ? reason.trim().slice(0, LONGEST_REASON) : undefined,
});

/** What `fetch` and `response.json()` throw, and what a fault in the host's code does. The cart may have changed. */
const NO_ANSWER = /^(Type|Syntax|Reference|Abort|Timeout|Network)Error$/;

/** Reads what a host gave to `product-buy`. `plain` gives the text of a reason that a shop's server sent. */
export async function outcomeOf(answer: unknown, plain: (reason: string) => string): Promise<Outcome> {
  try {
    const given = (await answer) as Partial<Response> | false | undefined;
    if (given === false) return refused(undefined);
    if (given?.ok !== false) return { state: 'added' };
    if (!given.json) return refused(dig(given, 'message'));
    // A server that fails, or hides its answer, may have taken the order all the same.
    if (!given.status || given.status >= 500) return { state: 'unknown' };
    const reason = await given
      .json()
      .then((body) => [dig(body, 'description'), dig(body, 'message')].find((text) => typeof text === 'string'))
      .then((text) => text && plain(text))
      .catch(() => undefined);
    return refused(reason);
  } catch (error) {
    const { name = '', message = error } = Object(error) as Partial<Error>;
    return NO_ANSWER.test(name) ? { state: 'unknown' } : refused(message);
  }
}
