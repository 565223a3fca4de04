import sinon from 'sinon';

/**
 * Fakes the time until `restore()`. A real timer from before can still be cleared: one that Node's `fetch` fails to
 * clear from a socket throws some seconds later, in another test.
 */
export const fakeClock = (now = 0) =>
  sinon.useFakeTimers({
    now,
    toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout'],
    shouldClearNativeTimers: true,
  });
