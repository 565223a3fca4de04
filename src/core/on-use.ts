/** Code that has not come by then counts as failed, so that nothing waits for it for ever. */
const TIMEOUT = 15_000;

/** A module that is fetched when a page first uses it. */
export interface OnUse<Module = unknown> {
  /** The module once it has come, or `true` where it gives nothing. */
  module?: Module;
  /** Resolves once it has come, after however many attempts. */
  readonly arrival: Promise<void>;
  /** Fetches it. After a failure, the next call tries again. */
  load(): Promise<Module>;
}

/** Wraps an `import()`. A tool that awaits `load()` fails as `network` if the code does not come, and is then tried again. */
export function onUse<Module>(importModule: () => Promise<Module>): OnUse<Module> {
  let attempt: Promise<Module> | undefined;
  let arrive: () => void;
  const arrival = new Promise<void>((resolve) => (arrive = resolve));

  const tryOnce = (): Promise<Module> =>
    new Promise((resolve, reject) => {
      // What comes after its time still counts, for this attempt and for a later one.
      void arrival.then(() => resolve(part.module!));
      void importModule()
        .then((module) => {
          part.module ??= module ?? (true as Module);
          arrive();
        }, reject)
        .finally(() => clearTimeout(timer));
      const timer = setTimeout(reject, TIMEOUT, new Error('timed out'));
    });

  const part: OnUse<Module> = {
    arrival,
    load: () =>
      (attempt ??= tryOnce().catch((error: Error) => {
        attempt = undefined;
        // A call that fails for want of this code has no connection, and its element knows what to wait for.
        throw Object.assign(new Error(error.message), error, { reason: 'network', part });
      })),
  };
  return part;
}
