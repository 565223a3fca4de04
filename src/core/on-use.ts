/** Code that has not come by then counts as failed, so that nothing waits for it for ever. */
const TIMEOUT = 15_000;

/** A module that is fetched when a page first uses it. */
export interface OnUse<Module = unknown> {
  /** The module, once it has come. */
  module?: Module;
  /** Resolves once it has come, after however many attempts. */
  readonly arrival: Promise<void>;
  /** Fetches it. After a failure, the next call tries again. */
  load(): Promise<Module>;
}

export function onUse<Module>(importModule: () => Promise<Module>): OnUse<Module> {
  let attempt: Promise<Module> | undefined;
  let arrive: () => void;
  const part: OnUse<Module> = {
    arrival: new Promise((resolve) => (arrive = resolve)),
    load: () =>
      (attempt ??= new Promise<Module>((resolve, reject) => {
        const timer = setTimeout(reject, TIMEOUT, new Error('timed out'));
        void importModule()
          .then(resolve, reject)
          .finally(() => clearTimeout(timer));
      }).then(
        (module) => (arrive(), (part.module = module)),
        (error: unknown) => {
          attempt = undefined;
          throw error;
        },
      )),
  };
  return part;
}
