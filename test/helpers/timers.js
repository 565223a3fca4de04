import { fakeClock } from './clock.js';
import { flush, NOW } from './core.js';

/** Gives each test of a suite fake time. `pass(ms)` moves it on, and lets what follows from each timer happen. */
export function useFakeTime() {
  let clock;
  beforeEach(() => {
    clock = fakeClock(NOW);
  });
  afterEach(() => clock.restore());
  return {
    async pass(ms = 0) {
      await flush();
      await clock.tickAsync(ms);
      await flush();
    },
    /** Moves the clock on while the timers stand still. */
    sleep: (ms) => clock.setSystemTime(Date.now() + ms),
    countTimers: () => clock.countTimers(),
  };
}
